//! Each mistake of logic: what it is, and what to change.

use jumpmaze::{Edge, Finish, Headings};

use super::{direction, listed, place};
use crate::contest::mistakes::{
    AnswerFlaw, Break, Flaw, Form, Marks, Misplaced, Misreading, Mistake, MoveFlaw, Parting,
    RuleChange, Search, Side, Walk,
};
use crate::contest::problem::Problem;
use crate::words::failure::{gives_columns_first, lost};

pub fn explanation(form: Form, problem: &Problem) -> String {
    let text = of_this_form(form, problem).unwrap_or_else(|| of_any_form(form.mistake, problem));
    match form.flaw {
        Flaw::Move(MoveFlaw::GoesInstead(_), _) => text,
        Flaw::Move(_, headings) if headings != Headings::QUEEN => {
            format!(
                "{text}只有向{}走时才会这样，请检查这个方向的代码。",
                ways(headings, "或")
            )
        }
        _ => text,
    }
}

fn ways(headings: Headings, conjunction: &str) -> String {
    let names: Vec<&str> = headings.iter().map(direction).collect();
    listed(&names, conjunction)
}

/// For the forms that have something of their own to say.
fn of_this_form(form: Form, problem: &Problem) -> Option<String> {
    let rules = &problem.rules;
    Some(match (form.mistake, form.flaw) {
        (Mistake::MissingHeading, Flaw::Rules(RuleChange::Headings(headings))) => format!(
            "程序好像从不向{}走。看看枚举方向的循环是不是少了一次，或者方向数组里有一项写错了。",
            direction(lost(rules.headings, headings)?)
        ),
        (_, Flaw::Move(MoveFlaw::GoesInstead(other), headings)) => format!(
            "方向数组里好像把“{}”写成了“{}”。请逐对检查 dx 和 dy。",
            direction(headings.iter().next()?),
            direction(other)
        ),
        (Mistake::StartHasHeading, Flaw::Rules(RuleChange::Opening(opening))) => format!(
            "第一步从不向{}走：起点的“上一步方向”被设成了一个真实的方向，通常是 0。\
             要设成不代表任何方向的值，比如 -1。",
            direction(lost(rules.headings_after(None), opening)?)
        ),
        (Mistake::EightHeadings, Flaw::Rules(RuleChange::Headings(Headings::ROOK))) => {
            format!(
                "程序四个方向都走了。这道题只能向{}走。",
                ways(rules.headings, "或")
            )
        }
        (_, Flaw::Turn(turn)) if turn.is_allowed && turn.last == turn.next => format!(
            "程序好像允许连续两次向{}跳。检查和上一步方向的比较，\
             再看这个方向的编号是不是和“没有方向”用了同一个值。",
            direction(turn.next)
        ),
        (_, Flaw::Turn(turn)) if turn.is_allowed => format!(
            "程序好像允许向{}跳之后再向{}跳，而规则不允许。检查和上一步方向的比较。",
            direction(turn.last),
            direction(turn.next)
        ),
        (_, Flaw::Turn(turn)) => format!(
            "程序好像在向{}跳之后从不向{}跳。规则允许这样转向，请检查跳过某个方向的条件。",
            direction(turn.last),
            direction(turn.next)
        ),
        (_, Flaw::Search(search)) => of_search(search)?,
        (_, Flaw::Read(Misreading::Shifted(misplaced, down, right))) => {
            of_shift(misplaced, down, right)
        }
        (_, Flaw::Read(misreading)) => of_misreading(misreading)?.into(),
        (_, Flaw::Move(flaw, _)) => of_move(flaw)?,
        (Mistake::GoalInPassing, Flaw::Rules(RuleChange::Finish(Finish::Land))) => {
            "程序只把停在终点算作到达。这道题途经终点也算到达。".into()
        }
        (Mistake::ClampedJumps | Mistake::WallCancelsMove, _) if rules.edge == Edge::Wrap => {
            "越过边界后，程序没有从对面绕回来。坐标要对边长取模，注意负数。".into()
        }
        (Mistake::WallCancelsMove, _) if !problem.has_springs() => {
            "会出界的一步被程序直接丢掉了。其实边界会把你挡住，这一步停在最靠边的格子上。".into()
        }
        (_, Flaw::Answer(AnswerFlaw::CountBits { bits, .. })) => {
            let cure = match problem.statement.bounds.answer_below {
                Some(_) => "每个格子的方案数和最后的输出都要用 64 位整数（long long）。",
                None => "内置的整数类型都不够大，要写高精度。",
            };
            format!("方案数用 {bits} 位整数来存，溢出了。{cure}")
        }
        _ => return None,
    })
}

fn of_search(search: Search) -> Option<String> {
    match (search.marks, search.walk) {
        (Marks::Shared(first, second), _) => Some(format!(
            "向{}到达和向{}到达好像共用了一个判重标记。每个方向都要有自己的标记，请检查判重数组的下标是怎么算的。",
            direction(first),
            direction(second)
        )),
        (Marks::ByRowCount, _) => Some(
            "格子的编号好像写成了“行号 * 行数 + 列号”，不同的格子因此共用了判重标记。应当乘列数。"
                .into(),
        ),
        (_, Walk::Breaking(place)) => Some(format!(
            "枚举方向的循环好像{}就退出了，后面的方向都没有试。{}",
            match place {
                Break::AtEdge => "一遇到出界",
                Break::AtMark => "一遇到访问过的格子",
                Break::AtForbiddenTurn => "一遇到不能走的方向",
                Break::AfterOneMove => "走成一步后",
            },
            match place {
                Break::AfterOneMove => "看看有没有多余的 `else`、`break` 或 `return`。",
                _ => "那里应当写 `continue`，不是 `break` 或 `return`。",
            }
        )),
        (_, Walk::RecursionKeepingBest) => Some(
            "程序用的是深搜，走过的格子即使有更短的路线也不再进入。求最短路要用队列做广搜。".into(),
        ),
        _ => None,
    }
}

fn of_misreading(misreading: Misreading) -> Option<&'static str> {
    match misreading {
        Misreading::GoalTransposed => {
            Some("判断是否到达终点时，行和列写反了。行要和行比，列要和列比。")
        }
        Misreading::EndsTransposed => Some("起点和终点的行号、列号读反了。看清输入先给哪一个。"),
        Misreading::CellsTransposed => Some("格子按 [行][列] 存，却按 [列][行] 取，或者正好相反。"),
        Misreading::StartInCorner => Some("程序从第一个格子开始搜。应当从输入给出的起点开始。"),
        Misreading::GoalInCorner => Some("程序把最后一个格子当成了终点。应当用输入给出的终点。"),
        _ => None,
    }
}

fn of_shift(misplaced: Misplaced, down: isize, right: isize) -> String {
    let what = match misplaced {
        Misplaced::Start => "起点",
        Misplaced::Goal => "终点",
        Misplaced::Cells => "取数时格子",
    };
    let index = match (down, right) {
        (0, _) => "列号",
        (_, 0) => "行号",
        _ => "行号和列号",
    };
    let way = if down + right > 0 { "大" } else { "小" };
    format!("程序里{what}的{index}好像{way}了 1。下标要统一：都从 0 开始，或者都从 1 开始。")
}

fn of_move(flaw: MoveFlaw) -> Option<String> {
    match flaw {
        MoveFlaw::ThrowsAtMost(most @ 2..) => Some(format!(
            "一步之内好像最多只弹 {most} 次。连续弹射的次数没有限制，要用循环。"
        )),
        MoveFlaw::LongerBy(extra) => Some(format!(
            "每次跳跃或弹射好像都{}了一格。数是几，就恰好走几格。",
            if extra > 0 { "多" } else { "少" }
        )),
        MoveFlaw::DeadEnd(number) => Some(format!(
            "程序好像从不离开数为 {number} 的格子。看看是不是限制了数的范围，或者拿这个数当了特殊标记。"
        )),
        MoveFlaw::NeverLandsOn(side) => {
            let side = match side {
                Side::Top => "第一行",
                Side::Bottom => "最后一行",
                Side::Left => "第一列",
                Side::Right => "最后一列",
            };
            Some(format!(
                "程序好像从不落在{side}。检查边界判断：是 < 还是 <=，下标从 0 还是从 1 开始。"
            ))
        }
        _ => None,
    }
}

pub(super) fn order_of_sides(problem: &Problem) -> &'static str {
    if gives_columns_first(problem) {
        "先给列数，再给行数"
    } else {
        "先给行数，再给列数"
    }
}

fn of_any_form(mistake: Mistake, problem: &Problem) -> String {
    let text = match mistake {
        Mistake::OneMarkPerCell => {
            "广搜只按格子判重了。下一步能怎么走，取决于你是从哪个方向来的，\
             所以最短路可能两次经过同一个格子。状态应当是（格子，方向），要按它来判重。"
        }
        Mistake::MarkPreviousHeading => {
            "给新格子判重时，用的是上一步的方向，不是刚走的这一步的方向，\
             于是没到过的状态也被标记了。检查和打标记都要用新的方向。"
        }
        Mistake::StartHasHeading => {
            "起点的“上一步方向”被设成了一个真实的方向。要设成不代表任何方向的值，比如 -1。"
        }
        Mistake::RepeatAllowed => {
            "程序没有处理相邻两步方向的限制。要把上一步的方向记进状态，并跳过不能走的方向。"
        }
        Mistake::NoReversing => {
            "程序不但禁止了同方向，还禁止了掉头。题目只禁止同方向，而最短路常常需要掉头。"
        }
        Mistake::ReverseBannedInstead => {
            "程序禁止了掉头，却允许同方向连跳。题意正好相反：新方向要和上一步的方向比，不是和它的反方向比。"
        }
        Mistake::RowsColsSwapped => {
            return format!(
                "行和列弄反了，网格不是正方形时才会暴露。输入里{}。检查读入，再检查每个坐标的边界用的是哪一个。",
                order_of_sides(problem)
            );
        }
        Mistake::FourHeadings => "程序只走了上下左右。四个斜方向也能走。",
        Mistake::EightHeadings => "程序还走了斜方向。这道题只能走上下左右。",
        Mistake::MissingHeading => "有一个方向从来没有走过。检查方向数组和枚举方向的循环。",
        Mistake::NeverGoesBack => {
            "程序只向右、向下走，像是扫一遍的递推。路线有时必须先远离终点，所以要用广搜。"
        }
        Mistake::ClampedJumps => "会出界的一步被程序截在了边界上。这样的一步根本不能走。",
        Mistake::GoalInPassing => "程序把飞过终点也算作到达。必须恰好停在终点上。",
        Mistake::FirstRouteFound => {
            "程序用深搜找到一条路线就输出，但它不一定最短。求最短路要用队列做广搜。"
        }
        Mistake::SpringsDoNotChain => {
            "一步之内程序只弹了一次。落在另一个弹簧上还要接着弹，直到落在空地或撞墙为止，要用循环。"
        }
        Mistake::SpringCostsAMove => {
            "程序把每次弹射都算作一步。走出一格连同随后的所有弹射，一共只算一步。"
        }
        Mistake::SpringFiresInFlight => {
            "飞过的弹簧在程序里也起了作用。只有落点才算数，所以要一次加上整个力度。"
        }
        Mistake::WallCancelsMove => {
            "会撞墙的弹射被程序直接丢掉了。其实墙会把你挡住，这一步停在边界的格子上。"
        }
        Mistake::StaleState => {
            "多组数据没有清空：每组单独测都对，接在另一组后面就错。每组都要清空网格、判重数组和队列。"
        }
        Mistake::FirstCaseOnly => "程序只回答了第一组数据。输入有多组，要循环读入。",
        Mistake::StopsAfterNoRoute => {
            "遇到第一组无解的数据，程序就结束了。应当接着处理下一组：用 continue，不要 return。"
        }
        Mistake::WrongNoRouteWord => {
            return format!(
                "有解时答案都对，无解时的输出不对。无解时应当原样输出 `{}`，注意大小写。",
                problem.rules.no_route
            );
        }
        Mistake::CountsCells => {
            "每个答案都大了 1：程序数的是路线上的格子数，不是步数。起点的步数是 0。"
        }
        Mistake::CountOverflows => "方案数溢出了。请换用更大的整数类型。",
        Mistake::CountsShortestOnly => "程序只数了最短路的条数。不管多少步，每条路线都要算。",
        Mistake::StartIsGoal => {
            "只有起点就是终点时程序才错。走第一步之前先判断是否已在终点，这时答案是 0 步。"
        }
        Mistake::OneTooFew => "每个答案都小了 1。落到终点的最后一步也要算。",
        Mistake::ZeroJumpsToItself => {
            "终点的数是 0，它跳到自己身上，把方案数又加了一遍。数为 0 的格子要跳过。"
        }
        Mistake::DistanceOverwritten => {
            "格子到出队时才打标记，所以它的步数会被后来更长的路线覆盖。入队时就要打标记。"
        }
        Mistake::EndsMixedUp => "程序是从终点往起点搜的。这道题的走法不可逆，请把两者换过来。",
        Mistake::OpeningIgnored => "程序的第一步哪个方向都能走，而题目只允许其中几个。",
        Mistake::MovesOneCell => "程序每步只走一格。再读一遍题，看一步应当走多远。",
        Mistake::SpringsIgnored => {
            "弹簧好像完全没起作用。检查弹簧有没有存下来，每走一格后有没有查看。"
        }
        Mistake::StopsShortOfEdge => {
            "弹射撞墙时，程序停在了离边界还差一格的地方。应当停在边界的格子上。"
        }
        Mistake::EdgeWraps => {
            "出界的一步好像从对面绕了回来。访问数组前要先判断边界；Python 的负下标是从末尾倒数的。"
        }
        Mistake::LengthOffByOne => "跳跃或弹射的距离差了一格。",
        Mistake::FirstDigitOnly => "程序只用了每个数的第一位，所以 12 只跳 1 格。要读入完整的数。",
        Mistake::NumberNeverUsed => "程序从不离开写着某个特定数的格子。",
        Mistake::BoundTooTight => "网格最靠边的一行或一列被当成了界外。请检查边界判断。",
        Mistake::StartNeverRevisited => {
            "起点的所有方向都被标记成了已访问。最短路有时需要再回到起点。"
        }
        Mistake::TurnNeverMade => "有一种规则允许的转向，程序从来不走。",
        Mistake::TurnWronglyAllowed => "有一种规则禁止的转向，程序却走了。",
        Mistake::SharedRows => {
            "整行或整列的格子好像共用了判重标记。在 Python 里，`[[0] * m] * n` 的每一行是同一个列表；\
             每一层都要写成 `[[0] * m for _ in range(n)]`。"
        }
        Mistake::MarkedTooEarly => {
            "程序先打了判重标记，再判断方向，于是不合法的一步挡住了后来合法的一步。\
             要先判断方向，真正入队的状态才打标记。"
        }
        Mistake::SpringUsedOnce => {
            "弹簧被标记成了已访问，从别的方向就不能再用了。只给这一步最终的落点打标记。"
        }
        Mistake::LoopLeftEarly => "枚举方向的循环退出得太早。",
        Mistake::GoalArrivalMissed => {
            "从某个方向到达终点好像没有算上。要在所有到达方向里取最小值。"
        }
        Mistake::CoordinatesOffByOne => "行号或列号差了 1。",
        Mistake::NumbersReadAsDigits => {
            "程序是逐个字符读的，所以 12 占了两个格子。每个数都要按整数读入。"
        }
        Mistake::LineBreaksReadAsCells => {
            "行末的换行符被读成了格子，后面各行因此错位。要把每行当作字符串读，或者用 scanf(\" %c\") 跳过空白。"
        }
        Mistake::ZeroIsAWall => {
            "程序好像从不落在数为 0 的格子上。这样的格子不能离开，但可以落上去，终点就可能是 0。"
        }
        Mistake::FirstPowerKept => {
            "连续弹射时，程序一直在用第一个弹簧的力度。每弹一次都要重新取力度。"
        }
        Mistake::QueueEndsEarly => {
            "队列里还剩一个状态，广搜好像就结束了。如果 `tail` 指向最后一个元素，循环条件应当是 head <= tail。"
        }
        Mistake::SharedMark => "有两个方向共用了一个判重标记。",
    };
    text.into()
}

pub fn parting(parting: &Parting, first: usize) -> String {
    match parting {
        Parting::NotMade {
            number,
            right,
            instead,
        } => {
            let outcome = match instead {
                Some(instead) => format!("你的程序这一步落在了{}。", place(*instead, first)),
                None => "你的程序没有走这一步。".into(),
            };
            format!(
                "这条路线断在第 {number} 步：从{}向{}走到{}。{outcome}",
                place(right.from, first),
                direction(right.heading),
                place(right.to, first)
            )
        }
        Parting::ThrownAway {
            number,
            right,
            marked_by,
        } => {
            let reason = match marked_by {
                Some((heading, moves)) => format!(
                    "另一条路线在第 {moves} 步向{}到过这个格子，已经打了标记",
                    direction(*heading)
                ),
                None => "它已经被标记为访问过".into(),
            };
            format!(
                "这条路线断在第 {number} 步：向{}到达{}。你的程序判重时丢掉了这个状态，因为{reason}。",
                direction(right.heading),
                place(right.to, first)
            )
        }
        Parting::Illegal {
            number,
            from,
            heading,
            to,
        } => format!(
            "你的程序找到的路线里，第 {number} 步从{}向{}走到{}。规则不允许这一步。",
            place(*from, first),
            direction(*heading),
            place(*to, first)
        ),
    }
}
