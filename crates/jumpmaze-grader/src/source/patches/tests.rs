use SourceLanguage::{C, Cpp, Java, Python};
use proptest::prelude::*;

use super::*;
use crate::source::SourceLanguage;

fn all_patches(source: &Source) -> Vec<Patch> {
    let clues = Clues {
        words: vec!["NEVER".into()],
        characters: vec!['#', '.'],
        side: 100,
        states: 10_000,
    };
    patches(source, &clues)
}

/// `marked` is a source with its fix: `«old→new»`.
#[track_caller]
fn assert_proposed(language: SourceLanguage, slip: Slip, marked: &str) {
    let change = pattern!("«([^→]*)→([^»]*)»");
    let source = Source::new(language, change.replace_all(marked, "$1"));
    let fixed = change.replace_all(marked, "$2");
    let patches = all_patches(&source);
    let patch = patches
        .iter()
        .find(|it| it.applied_to(&source).text == fixed);
    assert_eq!(patch.map(|it| &it.slips[..]), Some(&[slip][..]), "{marked}");
}

#[test]
fn each_kind_of_slip_in_c_has_its_patch() {
    for (slip, body) in [
        (Slip::Operator, "if (x «<→<=» n) g();"),
        (Slip::Operator, "if (x «<→<=» n && y «<→<=» m) g();"),
        (Slip::Constant, "for (x = «1→0»; x < n; x++) g();"),
        (Slip::Constant, r#"puts("«never→NEVER»");"#),
        (Slip::OffByOne, "a[x][y] = a[n][m]«→ + 1»;"),
        (Slip::Variable, "if (x < n && y < «n→m») g(m);"),
        (
            Slip::Variable,
            "while (n) { g(a[x][y]); a[«n→x»][«m→y»] = 1; push(x, y); }",
        ),
        (Slip::Order, "g(a[«y→x»][«x→y»]);"),
        (Slip::Order, "cin >> «n→m» >> «m→n»;"),
        (Slip::Jump, "while (n) { if (x) «break→continue»; g(); }"),
        (Slip::Function, "n = «max→min»(n, x);"),
        (Slip::Size, "int q[«1000→20010»]; q[x] = 1;"),
        (Slip::Type, "«char→int» d[9]; d[x] = y;"),
        (Slip::Type, "queue<pair<«short→int», «short→int»>> q;"),
        (Slip::Size, "int q[«1000→20010»][2]; q[x][0] = 1;"),
        (
            Slip::Misplaced,
            "while (n) { «if (x) y = 6;→if (!y) break;» «if (!y) break;→if (x) y = 6;» }",
        ),
        (
            Slip::MissingTest,
            "while (n) { int k = a[x][y]; «→if (k == 0) continue; »g(k); }",
        ),
        (Slip::DigitOrNumber, "x = getchar()«→ - '0'»;"),
        (
            Slip::ChangingBound,
            "for (int i = 0«→, firstSize = q.size()»; i < «q.size()→firstSize»; i++) q.pop();",
        ),
        (Slip::Extra, "g(); «x = 0;→» g();"),
        (Slip::MissingTest, "if («→x >= 0 && »a[x][y] == 0) g();"),
        (
            Slip::MissingMark,
            "while (n) { if (!a[x][y]) { push(x, y);«→ a[x][y] = 1;» } }",
        ),
        (
            Slip::MarkOnLeaving,
            "while (n) { «a[n][m] = 1;→» if (!a[x][y]) { push(x, y);«→ a[x][y] = 1;» } }",
        ),
        (
            Slip::Variable,
            "int dx[4], dy[4]; g(x + «dy→dx»[n], y + dy[n]);",
        ),
        (
            Slip::Misplaced,
            "while (n) { «→if (x == m) { return y; } »for (;;) { int k = x + 1; if (k > 0) g(); «if (k == m) { return y + 1; }→» } }",
        ),
        (Slip::DigitOrNumber, "char c; if (c == «1→'1'») g();"),
        (Slip::DigitsTogether, r#"scanf("%«→1»d", &a[x][y]);"#),
    ] {
        assert_proposed(
            Cpp,
            slip,
            &format!("int n, m, a[9][9]; void f(int x, int y) {{ {body} }}"),
        );
    }
    assert_proposed(
        Cpp,
        Slip::Copy,
        "void f(int «→&»x, int «→&»y, int z) { x = z; y++; }",
    );
    assert_proposed(
        C,
        Slip::Size,
        "#define N «55→110»\nint a[N][N]; int main() { return 0; }",
    );
}

#[test]
fn python_and_java_have_patches_in_their_own_words() {
    for (slip, text) in [
        (Slip::Function, "x = q.«pop→popleft»()"),
        (Slip::Size, "a = [0] * «n→(n + 1)»; b = [1] * «n→(n + 1)»"),
        (Slip::SharedRows, "a = [[0] * m«] * n→ for _ in range(n)]»"),
        (Slip::Extra, "if a: f()\n«elif→if» b: g()"),
        (Slip::Misplaced, "for x in a:\n  f()\n«  →»g()\n"),
        (Slip::MissingTest, "for x in a:\n  «→if x > b: »b = x\n"),
    ] {
        assert_proposed(Python, slip, text);
    }
    let reset = "class A { Queue q; void f() { «→q.clear(); »q.add(1); } }";
    assert_proposed(Java, Slip::MissingStatement, reset);
}

#[test]
fn a_constant_that_only_switches_a_test_off_gives_way_to_its_removal() {
    let source = Source::new(C, "void f(int x) { if (x < 0 || x == 3) g(); }");
    let passes = |patch: &Patch| {
        let text = patch.applied_to(&source).text;
        [
            "(x < 0)",
            "(x < 0 || x == -",
            "(x < 0 || x == 6)",
            "(x < 0 || x == 0)",
        ]
        .iter()
        .any(|it| text.contains(it))
    };
    let passing = all_patches(&source).into_iter().filter(passes).collect();
    assert_eq!(ranked(passing, &source)[0].1.slips, [Slip::Extra]);
}

#[test]
fn only_the_marks_that_a_search_sets_are_left_out() {
    for (language, marked) in [
        (
            Cpp,
            "void f() { for (;;) { v[s] = 1; q.push(s); } while (n) if (!v[x]) { «v[x] = 1;» d[x] = d[y] + 1; q.push(x); } }",
        ),
        (
            Cpp,
            "void f(int x) { if (v[x]) return; «v[x] = 1;» for (;;) f(x + 1); }",
        ),
        (
            Cpp,
            "bool g(int x) { return !v[x]; } void f() { while (n) if (g(x)) { «v[x]++;» q.push(x); } }",
        ),
        (
            Java,
            "class A { void f() { while (n) if (!s.contains(x)) { «s.add(x);» q.add(x); } } }",
        ),
    ] {
        let source = Source::new(language, marked.replace(['«', '»'], ""));
        let texts = Vec::from_iter(
            without_marks(&source)
                .iter()
                .map(|it| it.applied_to(&source).text),
        );
        assert_eq!(texts, [pattern!("«.*»").replace(marked, "")]);
    }
}

#[test]
fn only_a_statement_that_prints_words_is_a_print() {
    for (language, marked) in [
        (
            Cpp,
            r#"void f() { cout << endl << " "; puts(""); cerr << x; printer(x); «std::cout << x << '\n';» }"#,
        ),
        (
            Java,
            r#"class A { void f() { System.out.println(); «System.out.print("at");» } }"#,
        ),
        (
            Python,
            "print(end=' ')\nif x: print(x)\nprint(x, file=sys.stderr)\n«print(x)»",
        ),
    ] {
        let source = Source::new(language, marked.replace(['«', '»'], ""));
        let offsets = Vec::from_iter(without_prints(&source).iter().map(|(offset, _)| *offset));
        assert_eq!(offsets, [marked.find('«').unwrap()]);
    }
}

#[test]
fn a_counter_of_levels_is_not_one_of_states() {
    let marked =
        "void f() { while (n) { days++; while (m) { q.pop(); «moves += 1; if (x) tries++; } } }";
    let counters = without_counters(&Source::new(Cpp, marked.replace('«', "")));
    assert_eq!(
        Vec::from_iter(counters.iter().map(|(offset, _)| *offset)),
        [marked.find('«').unwrap()]
    );
}

#[test]
fn the_source_shows_why_a_state_is_taken_up_again() {
    for (cause, text) in [
        (
            Some(Slip::MissingMark),
            "void f() { while (n) { count++; q.push(x); } }",
        ),
        (
            None,
            "void f() { while (n) if (!v[x]) { v[x] = 1; q.push(x); } }",
        ),
        (None, "void f() { while (n) if (!v[x]++) q.push(x); }"),
        (
            Some(Slip::MissingMark),
            "void f() { while (n) if (a[x]) q.push(x); else if (!v[x]) v[x] = 1; }",
        ),
        (None, "void f() { while (n) if (!s.count(x)) q.push(x); }"),
        (
            Some(Slip::MarkTakenBack),
            "void f(int x) { v[x] = 1; f(y); v[y] = 0; }",
        ),
        (
            Some(Slip::MarkTakenBack),
            "void f(int x) { v[x]++; if (!v[y]) f(y); v[x]--; }",
        ),
        (
            Some(Slip::MemoOfZero),
            "int f(int x) { if (w[x]) return w[x]; return w[x] = f(y); }",
        ),
        (
            None,
            "int f(int x) { if (w[x] != -1) return w[x]; return w[x] = f(y); }",
        ),
    ] {
        let [expansion] = &expansions(&Source::new(Cpp, text))[..] else {
            panic!("not one expansion in {text}");
        };
        assert_eq!(expansion.cause.map(|(slip, _)| slip), cause, "{text}");
    }
}

proptest! {
    #[test]
    fn any_text_is_patched_without_a_panic_or_a_lost_line(
        text in "(void f\\(int x\\) \\{|if |while |for |def f|return |a\\[x\\]|q.push|break|[(){};:,=<*\\[\\]\"'\n 动xa01-]){0,30}",
    ) {
        for language in [Cpp, Python, Java] {
            let source = Source::new(language, &text);
            let patches = all_patches(&source);
            for patch in &patches {
                prop_assert!(patch.applied_to(&source).text.matches('\n').count() >= text.matches('\n').count());
                patch.lines(&source);
            }
            expansions(&source);

        }
    }
}
