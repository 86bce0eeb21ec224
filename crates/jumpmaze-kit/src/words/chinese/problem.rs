//! What inputs are for, and why a problem or an input cannot be used.

use jumpmaze::Question;

use super::error;
use crate::contest::inputs::{Aim, Purpose};
use crate::contest::problem::{MOST_CELLS, Problem, Untestable};
use crate::contest::progress::Stage;
use crate::contest::stress::Unusable;

pub fn purpose(purpose: Purpose, problem: &Problem) -> &'static str {
    match purpose {
        Purpose::Given => "你给的数据",
        Purpose::KnownMistakes => "针对常见错误",
        Purpose::NearMisses => "针对细节错误",
        Purpose::Random => "随机数据",
        Purpose::Extreme(aim) => match aim {
            Aim::LongRoute if problem.rules.question == Question::CountRoutes => "方案数最大",
            Aim::LongRoute => "路线很长",
            Aim::MostStates => "状态最多且无解",
            Aim::MostShortestRoutes => "最短路最多",
            Aim::MostSimpleRoutes => "简单路径最多且无解",
            Aim::WideFrontier => "队列最长",
            Aim::LargestNumbers if problem.has_springs() => "力度最大",
            Aim::LargestNumbers => "跳跃距离最大",
            Aim::ThinAndWide => "行少列多",
            Aim::ThinAndTall => "行多列少",
            Aim::LongestChains => "连续弹射最多",
            Aim::Largest => "规模最大",
            Aim::ManyCases => "多组数据",
            Aim::StartIsGoal => "起点就是终点",
            Aim::NoRoute => "无解",
        },
    }
}

pub fn stage(stage: Stage) -> &'static str {
    match stage {
        Stage::Searching => "正在构造数据",
        Stage::Testing => "正在对拍",
        Stage::Shrinking => "正在缩小数据",
        Stage::Diagnosing => "正在查找错因",
    }
}

pub fn untestable(reason: Untestable) -> String {
    match reason {
        Untestable::NoLayout => "这套规则没有规定输入格式，程序无从读入；\
            请用 city、gourd 等内置题目，或者在规则文件里加上 `format` 或 `[input]`"
            .into(),
        Untestable::RoutesLoop => "按这套规则路线可以绕圈，方案数多半是无穷大；\
            请只允许不会走回头路的方向，也不要从对面绕回"
            .into(),
        Untestable::TooLarge => {
            format!("最小的数据也超过 {MOST_CELLS} 个格子；请调低 `[limits]` 里的下限")
        }
        Untestable::NoRoute => "没有找到有解的合法数据，无法测试；\
            请确认在数据范围内，按允许的方向能从起点走到终点"
            .into(),
        Untestable::TooFewInputs(found) => format!(
            "这个数据范围里不同的数据太少，只找到 {found} 个测试点；请减少测试点，或者放宽数据范围"
        ),
    }
}

pub fn unusable(reason: &Unusable) -> String {
    let remedy = "正确的程序也可能过不了这样的数据，请换一份符合题意的";
    match reason {
        Unusable::Unreadable(fault) => error::message(fault),
        Unusable::TooLarge => format!("它超过了 {MOST_CELLS} 个格子；请换一份小些的数据"),
        Unusable::Invalid(violation) => format!(
            "它不合题意：{}；{}；{remedy}",
            error::cause(violation),
            error::remedy(violation)
        ),
    }
}
