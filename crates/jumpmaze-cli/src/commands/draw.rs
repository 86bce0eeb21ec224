//! `jumpmaze draw`

use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, bail};

use jumpmaze::{Maze, Rules};
use jumpmaze_contest::mistakes::{
    Lesson, WrongProgram, builtin_problems, drawable, example_text, picture_of_waste, problem_of,
};
use jumpmaze_contest::problem::{Input, Problem};
use jumpmaze_kit::picture::search::SearchPicture;
use jumpmaze_kit::picture::{Kind, Layers};
use jumpmaze_kit::waste::Waste;
use jumpmaze_kit::words;
use jumpmaze_kit::words::search::NotDrawn;

use super::Status;
use crate::system::files::{check_replaceable, extension, write_file};
use crate::system::fonts;
use crate::system::input::{InputFile, OneCase, load_rules};
use crate::system::language::{language, say};
use crate::system::output::{print, tell, while_showing};

/// A mistake is looked for in so many cases of an input.
const MAX_CASES: usize = 100;

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  jumpmaze draw samples/city.txt --route -o city.svg\n  jumpmaze draw samples/city.txt -o play.html\n  jumpmaze draw samples/city.txt --search -o search.pdf\n  jumpmaze draw --mistake repeat-allowed -o mistake.html"
)]
pub struct Args {
    #[command(flatten)]
    input: OneCase,
    /// The picture to write: .svg, .png, .pdf, or .html for a page to play
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// Draw a shortest route as numbered arrows
    #[arg(long)]
    route: bool,
    /// Colour each cell by the fewest moves to it
    #[arg(long)]
    distances: bool,
    /// Draw the breadth-first search: .html to step through, .pdf for a slide a step
    #[arg(long, conflicts_with_all = ["route", "distances"])]
    search: bool,
    /// Draw this mistake's search beside the right one; with no input, find one that shows it
    #[arg(long, value_name = "NAME", conflicts_with_all = ["route", "distances"])]
    mistake: Option<String>,
}

pub fn run(args: &Args) -> Result<Status> {
    let name = args.output.display().to_string();
    let kind = Kind::from_extension(&extension(&args.output)).with_context(|| {
        say!(
            "{name}: this is no kind of picture; end the name in .svg, .png, .pdf or .html",
            "{name}: 不是支持的图片格式；文件名请以 .svg、.png、.pdf 或 .html 结尾"
        )
    })?;
    let picture = match &args.mistake {
        Some(mistake) => draw_mistake(args, mistake, kind)?,
        None => draw_maze(args, kind)?,
    };
    let picture = picture.map_err(|refusal| anyhow!("{name}: {}", refusal.message(language())))?;
    write_file(&args.output, &picture)?;
    Ok(Status::Done)
}

type Drawn = Result<Vec<u8>, NotDrawn>;

fn draw_maze(args: &Args, kind: Kind) -> Result<Drawn> {
    let maze = args.input.read()?;
    check_replaceable(&args.output)?;
    let layers = Layers::default()
        .route(args.route)
        .distances(args.distances)
        .language(language());
    Ok(while_showing(
        say!("drawing", "正在画图"),
        &maze,
        |maze| {
            if args.search {
                SearchPicture::of_right(maze, language())?.draw(kind, &fonts::find)
            } else {
                kind.draw_with(maze, layers, &fonts::find)
                    .map_err(NotDrawn::Picture)
            }
        },
    ))
}

fn draw_mistake(args: &Args, mistake: &str, kind: Kind) -> Result<Drawn> {
    let cases: Vec<Maze> = match &args.input.file {
        _ if args.input.case.is_some() => vec![args.input.read()?],
        Some(file) => {
            let mazes = args.input.reading.mazes(&InputFile(file.clone()))?;
            mazes.take(MAX_CASES).collect::<Result<_>>()?
        }
        None => Vec::new(),
    };
    let problem = match (cases.first(), &args.input.reading.rules) {
        (Some(maze), _) => problem_under(maze.rules())?,
        (None, Some(rules)) => problem_under(&*load_rules(rules)?)?,
        // A plain maze shows these best.
        (None, None) if Waste::named(mistake).is_some() => {
            problem_under(&*load_rules("p1746".as_ref())?)?
        }
        (None, None) => {
            Lesson::in_any_problem(mistake)
                .ok_or_else(|| unknown(mistake, builtin_problems()))?
                .problem
        }
    };
    check_replaceable(&args.output)?;
    if let Some(waste) = Waste::all(&problem.rules).find(|it| it.id() == mistake) {
        return Ok(
            match picture_of_waste(waste, &problem, cases.first(), language()) {
                Ok((_, Some(_))) if !cases.is_empty() => Err(NotDrawn::NothingToShow),
                Ok((picture, example)) => {
                    example
                        .map(|it| show_example(&problem, &it, mistake))
                        .transpose()?;
                    picture.draw(kind, &fonts::find)
                }
                Err(refusal) => Err(refusal),
            },
        );
    }
    let lesson = Lesson::new(&problem, mistake).ok_or_else(|| unknown(mistake, [problem]))?;
    let (program, input) = if cases.is_empty() {
        find_example(&lesson, mistake)?
    } else {
        let input = Input::new(cases);
        match lesson.program_failing(&input) {
            Some(program) => (program, input),
            None => return Ok(Err(NotDrawn::NothingToShow)),
        }
    };
    let picture = program.picture(&input, language());
    Ok(picture.and_then(|picture| picture.draw(kind, &fonts::find)))
}

fn problem_under(rules: &Rules) -> Result<Problem> {
    problem_of(rules).map_err(|reason| {
        anyhow!(jumpmaze_contest::words::problem::untestable(
            reason,
            language()
        ))
    })
}

fn unknown(mistake: &str, problems: impl IntoIterator<Item = Problem>) -> anyhow::Error {
    let mut names: Vec<&str> = problems.into_iter().flat_map(|it| drawable(&it)).collect();
    names.sort_unstable();
    names.dedup();
    if names.is_empty() {
        return anyhow!(say!(
            "these rules count routes, so there is no search to go wrong; leave out --mistake",
            "这套规则求的是路线条数，没有可以对比的搜索；请去掉 --mistake"
        ));
    }
    let names = names.join(", ");
    anyhow!(say!(
        "there is no mistake named {mistake:?} to draw here; use one of {names}",
        "这里没有名为 {mistake:?} 的错误可以画；可以用：{names}"
    ))
}

/// Prints the input that it finds.
fn find_example(lesson: &Lesson, mistake: &str) -> Result<(WrongProgram, Input)> {
    let Some((program, input)) = lesson.example() else {
        bail!(say!(
            "no small input was found that shows {mistake}; give one that does",
            "没有找到能体现 {mistake} 的小数据；请给出一组能体现它的输入"
        ));
    };
    show_example(&lesson.problem, &input, mistake)?;
    Ok((program, input))
}

fn show_example(problem: &Problem, input: &Input, mistake: &str) -> Result<()> {
    let title = words::title(&problem.rules, language());
    tell(say!(
        "this input of {title} shows {mistake}:",
        "{title}的这组输入能体现 {mistake}："
    ));
    print(&example_text(problem, input))
}
