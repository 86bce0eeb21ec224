//! `recorded/` holds what real programs printed. Before each report is a line that starts with
//! `@@` and lists its defects, as `id(index/length):line`.

use proptest::prelude::*;

use super::*;

fn first_check(language: SourceLanguage, text: &str) -> Check {
    let source = Source::new(language, text);
    let plans = Plan::all(&source, &crate::source::Home::default(), None, System::Unix);
    Check::ways(&plans[0]).remove(0).remove(0)
}

fn defects_in(check: &Check, report: &str) -> String {
    let mut defects = Vec::new();
    check.read(report, &mut defects);
    let describe = |defect: &Defect| {
        let facts = match defect.kind {
            DefectKind::IndexOutOfRange {
                index: Some(index),
                len: Some(len),
            } => format!("({index}/{len})"),
            _ => String::new(),
        };
        let line = defect.line.as_ref().map_or(0, |line| line.number);
        format!("{}{facts}:{line}", defect.kind.id())
    };
    defects.iter().map(describe).collect::<Vec<_>>().join(" ")
}

const RECORDED: [(SourceLanguage, &str); 5] = [
    (SourceLanguage::Cpp, include_str!("recorded/cpp.txt")),
    (SourceLanguage::Cpp, include_str!("recorded/mingw.txt")),
    (SourceLanguage::Pascal, include_str!("recorded/pascal.txt")),
    (SourceLanguage::Python, include_str!("recorded/python.txt")),
    (SourceLanguage::Java, include_str!("recorded/java.txt")),
];

#[test]
fn recorded_reports_give_their_defects_and_lines() {
    for (language, recorded) in RECORDED {
        let check = first_check(language, &"a[i]\n".repeat(30));
        assert!(recorded.starts_with("@@ "));
        for case in recorded.split("@@ ").skip(1) {
            let (expected, report) = case.split_once('\n').unwrap();
            assert_eq!(defects_in(&check, report), expected, "{report}");
        }
    }
}

#[test]
fn what_a_program_prints_itself_is_no_defect() {
    for (language, _) in RECORDED {
        let check = first_check(language, "a");
        assert_eq!(defects_in(&check, "error: line 1\nindex 5 overflow\n"), "");
    }
}

#[test]
fn a_crash_in_scanf_is_put_down_to_a_missing_ampersand_only_if_one_is_missing() {
    let crash = "ERROR: AddressSanitizer: SEGV on unknown address\n #3 in main solution.c:1\n";
    for (line, expected) in [
        (r#"scanf("%d%d", &n, m);"#, "scanf-without-address:1"),
        (r#"scanf("%d%d", &n, &a[m]);"#, "bad-pointer:1"),
        (r#"scanf("%s", row[i]);"#, "bad-pointer:1"),
    ] {
        assert_eq!(
            defects_in(&first_check(SourceLanguage::C, line), crash),
            expected
        );
    }
}

#[test]
fn one_wild_index_is_one_defect_with_the_best_facts() {
    let report = "ERROR: AddressSanitizer: global-buffer-overflow\n #0 in main solution.c:1\n\
        solution.c:1:2: runtime error: index 6 out of bounds for type 'S [5]'\n\
        ERROR: AddressSanitizer: SEGV on unknown address\n #0 in main solution.c:1\n";
    let check = first_check(SourceLanguage::C, "q[t++] = s;");
    assert_eq!(defects_in(&check, report), "index-out-of-range(6/5):1");
}

#[test]
fn uses_of_an_array_are_checked_and_declarations_are_not() {
    let checked = |text| subscripts::checked(&Source::new(SourceLanguage::Cpp, text)).text;
    assert_eq!(
        checked("int a[n][n]; x = a[i][j];"),
        "int a[n][n]; x = a[JUMPMAZE_AT(a, (i))][JUMPMAZE_AT(a[i], (j))];"
    );
    let unchanged = "int a[n]; void f() { int i = g(1, 2), a[n]; sort(a, &a[n]); s.a[i] = 0; }";
    assert_eq!(checked(unchanged), unchanged);
}

proptest! {
    #[test]
    fn a_report_that_is_cut_short_is_read_without_a_panic(start in 0..2000usize, len in 0..600usize) {
        for (language, recorded) in RECORDED {
            let part: String = recorded.chars().skip(start).take(len).collect();
            let mut defects = Vec::new();
            first_check(language, "a").read(&part, &mut defects);
            prop_assert!(defects.iter().flat_map(|it| &it.line).all(|line| line.number == 1));
        }
    }
}
