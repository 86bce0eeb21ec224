//! The words of the report on a new set.

use super::problem::untestable;
use crate::contest::caution::Caution;
use crate::contest::points::{FILE, Unreadable};
use crate::contest::test_set::Refusal;

pub const TEST_COLUMNS: [&str; 6] = ["子任务", "测试点", "分值", "规模", "答案", "用途"];
pub const SCORE_COLUMNS: [&str; 3] = ["错误做法", "最高得分", "未通过的测试点"];
pub const BUNDLES: &str = "| 表示与上一个测试点捆绑：全部通过才得分。";
pub const ORIGINAL: &str = "照搬原题的程序";
pub const NO_NEAR_MISSES: &str = "测试点少于 10 个时，不会专门去卡细节错误。";
pub const CHANGE_IS_IDLE: &str =
    "没有找到改了走法后答案会变的数据，所以原题的程序也能通过。请换一种改法。";

pub fn cases(count: usize, largest: &str) -> String {
    format!("{count} 组，最大 {largest}")
}

pub fn tests(count: usize) -> String {
    format!("{count} 个测试点")
}

pub fn constant(answer: &str) -> String {
    format!("只输出固定答案（{answer}）")
}

pub fn can_pass(id: &str) -> String {
    format!("{id} 可能通过所有测试点；请增加测试点。")
}

pub fn fails_few(id: &str, wanted: usize) -> String {
    format!("没能让 {id} 至少错 {wanted} 个测试点；请增加测试点。")
}

pub fn constant_scores(most: u32) -> String {
    format!("没能把只输出固定答案的得分压到 {most} 分以内；请增加测试点，或者放宽数据范围。")
}

pub fn original_scores(most: u32) -> String {
    format!("没能把原题程序的得分压到 {most} 分以内；请增加测试点，或者放宽数据范围。")
}

pub fn near_misses(total: usize, passing: usize, which: &str) -> String {
    let all = format!("{total} 种细节错误（比如只写错一个方向、一种转向或一个数）");
    match passing {
        0 => format!("{all}都会被卡掉。"),
        _ => format!("{all}中，有 {passing} 种可能通过所有测试点：{which}。建议增加测试点。"),
    }
}

pub fn refusal(refusal: Refusal) -> String {
    match refusal {
        Refusal::Problem(reason) => untestable(reason),
        Refusal::Subtask(number, reason) => format!("子任务 {number}：{}", untestable(reason)),
        Refusal::FewerTestsThanSubtasks(count) => {
            format!("{count} 个子任务各自至少要有一个测试点；请增加测试点")
        }
    }
}

pub fn caution(caution: Caution) -> String {
    let remedy = "请减少测试点，或者请管理员放宽限制";
    match caution {
        Caution::HydroTests { most } => {
            format!("Hydro 默认不评测超过 {most} 个测试点的题目；{remedy}")
        }
        Caution::HydroSeconds { most } => {
            format!("Hydro 默认不评测总时限超过 {most} 秒的题目；{remedy}")
        }
        Caution::HydroFiles { most } => {
            format!("Hydro 默认只允许普通用户为一道题上传 {most} 个文件；{remedy}")
        }
        Caution::LuoguBytes { most } => format!(
            "洛谷的压缩包不能超过 {} MB；请减少测试点，或者缩小数据范围",
            most / 1_000_000
        ),
        Caution::HydroNeedsZip => {
            "Hydro 导入的是压缩包；把输出的名字写成以 .zip 结尾，就会直接生成".to_owned()
        }
        Caution::HydroJava { most } => {
            format!(
                "Hydro 给 Java 两倍时限，加倍后总时限超过 {most} 秒就默认不评测；如果有人用 Java，{remedy}"
            )
        }
        Caution::HydroMemory { most } => {
            format!(
                "Hydro 默认不接受超过 {most} MiB 的内存限制；请调低题目文件里的 `memory`，或者请管理员放宽限制"
            )
        }
        Caution::LuoguUnpacked { most } => format!(
            "洛谷的数据解压后不能超过 {} MB；请减少测试点，或者缩小数据范围",
            most / 1_000_000
        ),
        Caution::DomjudgeMemory { mib } => {
            format!(
                "problem.yaml 里的内存限制是 {mib} MiB，比题目的大，因为再小 DOMjudge 就无法运行 Java"
            )
        }
        Caution::DomjudgeSubtasks => {
            "DOMjudge 9.0 及更早的版本不按子任务给分：程序要通过所有测试点才算通过".to_owned()
        }
        Caution::LuoguGroups => {
            "部分测试点是捆绑的；上传到洛谷后，请把 0 号以外各子任务的计分方式设为最小值".to_owned()
        }
        Caution::GroupsAreNotTold => {
            format!("部分测试点是捆绑的，分组见 {FILE}；评测时要按它捆绑，上面的得分才成立")
        }
        Caution::KattisName => "Kattis 要求题目包的名字只含小写字母和数字；安装前请改名".to_owned(),
    }
}

pub fn unreadable_points(reason: &Unreadable) -> String {
    match reason {
        Unreadable::Empty => "里面没有测试点；请删掉这个文件，或者为每个测试点写一行".to_owned(),
        Unreadable::Row { line } => format!(
            "第 {line} 行：这不是“测试点,组号,分值”；请在 `test,group,points` 这一行下面写 `01.in,1,5` 这样的行，分值是正整数"
        ),
        Unreadable::PointsDiffer { line } => {
            format!("第 {line} 行：这一组的分值与前面写的不同；同一组的每一行都要写整组的分值")
        }
    }
}
