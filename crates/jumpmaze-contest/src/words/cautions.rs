//! What a teacher must know before a package goes to a judge.

use jumpmaze::{Language, say};

use crate::caution::Caution;
use crate::points::{FILE, Unreadable};

pub fn caution(caution: Caution, language: Language) -> String {
    let remedy = language.pick(
        "ask for fewer tests, or have that limit raised",
        "请减少测试点，或者请管理员放宽限制",
    );
    match caution {
        Caution::HydroTests { most } => say!(
            language,
            "by default Hydro does not judge a problem with over {most} tests; {remedy}",
            "Hydro 默认不评测超过 {most} 个测试点的题目；{remedy}"
        ),
        Caution::HydroSeconds { most } => say!(
            language,
            "by default Hydro does not judge a problem whose time limits add up to over {most} s; \
            {remedy}",
            "Hydro 默认不评测总时限超过 {most} 秒的题目；{remedy}"
        ),
        Caution::HydroFiles { most } => say!(
            language,
            "by default Hydro takes at most {most} files a problem from an ordinary user; {remedy}",
            "Hydro 默认只允许普通用户为一道题上传 {most} 个文件；{remedy}"
        ),
        Caution::LuoguBytes { most } => say!(
            language,
            "Luogu takes a zip of at most {} MB; ask for fewer tests, or lower the limits",
            "洛谷的压缩包不能超过 {} MB；请减少测试点，或者缩小数据范围",
            most / 1_000_000
        ),
        Caution::HydroNeedsZip => say!(
            language,
            "Hydro imports a zip of what this folder holds; end the name in .zip to have that made",
            "Hydro 导入的是压缩包；把输出的名字写成以 .zip 结尾，就会直接生成"
        ),
        Caution::HydroJava { most } => say!(
            language,
            "Hydro doubles the time limits for Java, and by default does not judge it once they \
            add up to over {most} s; if Java is used, {remedy}",
            "Hydro 给 Java 两倍时限，加倍后总时限超过 {most} 秒就默认不评测；如果有人用 Java，\
            {remedy}"
        ),
        Caution::HydroMemory { most } => say!(
            language,
            "by default Hydro refuses a memory limit over {most} MiB; lower `memory` in the \
            problem file, or have that limit raised",
            "Hydro 默认不接受超过 {most} MiB 的内存限制；请调低题目文件里的 `memory`，\
            或者请管理员放宽限制"
        ),
        Caution::LuoguUnpacked { most } => say!(
            language,
            "Luogu takes at most {} MB of tests once they are unpacked; ask for fewer tests, or \
            lower the limits",
            "洛谷的数据解压后不能超过 {} MB；请减少测试点，或者缩小数据范围",
            most / 1_000_000
        ),
        Caution::DomjudgeMemory { mib } => say!(
            language,
            "problem.yaml allows {mib} MiB of memory, which is more than the problem does, \
            because DOMjudge cannot run Java in less",
            "problem.yaml 里的内存限制是 {mib} MiB，比题目的大，因为再小 DOMjudge 就无法运行 Java"
        ),
        Caution::DomjudgeSubtasks => say!(
            language,
            "DOMjudge up to 9.0 gives no points for subtasks: there a program passes only if it \
            passes every test",
            "DOMjudge 9.0 及更早的版本不按子任务给分：程序要通过所有测试点才算通过"
        ),
        Caution::LuoguGroups => say!(
            language,
            "some tests earn their points only together; on Luogu, after the upload, set the \
            scoring of every subtask but 0 to the minimum",
            "部分测试点是捆绑的；上传到洛谷后，请把 0 号以外各子任务的计分方式设为最小值"
        ),
        Caution::GroupsAreNotTold => say!(
            language,
            "some tests earn their points only together, as {FILE} says; the scores shown hold \
            only on a judge that is given those groups",
            "部分测试点是捆绑的，分组见 {FILE}；评测时要按它捆绑，上面的得分才成立"
        ),
        Caution::KattisName => say!(
            language,
            "Kattis wants a package's name to be lower-case letters and digits; rename it before \
            you install it",
            "Kattis 要求题目包的名字只含小写字母和数字；安装前请改名"
        ),
    }
}

pub fn unreadable_points(reason: &Unreadable, language: Language) -> String {
    match reason {
        Unreadable::Empty => say!(
            language,
            "it names no test; remove the file, or add a row for each test",
            "里面没有测试点；请删掉这个文件，或者为每个测试点写一行"
        ),
        Unreadable::Row { line } => say!(
            language,
            "line {line}: this is not a test, a group and its points; under the line \
            `test,group,points`, write rows such as `01.in,1,5`, with whole points above 0",
            "第 {line} 行：这不是“测试点,组号,分值”；请在 `test,group,points` 这一行下面写 \
            `01.in,1,5` 这样的行，分值是正整数"
        ),
        Unreadable::PointsDiffer { line } => say!(
            language,
            "line {line}: this group has other points in an earlier row; give each of its rows \
            the points of the whole group",
            "第 {line} 行：这一组的分值与前面写的不同；同一组的每一行都要写整组的分值"
        ),
    }
}
