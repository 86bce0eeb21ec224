//! `draw`. Playing the page needs a browser, so that is a step of CI.

use crate::*;

#[test]
fn each_kind_of_picture_is_what_its_name_says() {
    let folder = Folder::with(&[("maze", GOURD)]);
    for (name, opening) in [
        ("a.svg", &b"<svg"[..]),
        ("a.png", b"\x89PNG"),
        ("a.pdf", b"%PDF"),
        ("a.HTML", b"<!doctype"),
    ] {
        folder
            .run(&format!("draw maze --route --distances -o {name}"))
            .output();
        assert!(
            fs::read(folder.path(name)).unwrap().starts_with(opening),
            "{name}"
        );
    }
    assert!(
        folder.read("a.svg").contains("Magic Gourd: 2 moves")
            && folder.read("a.svg").contains("stroke-dasharray")
    );
    assert!(!folder.read("a.HTML").contains("src="));
    folder.run("draw maze -o a.gif").expect(2, &[".svg, .png"]);
}

#[test]
fn a_name_stays_text() {
    let folder = Folder::with(&[("maze", "version = 1\nname = '</script><b>&'\ngrid = '1 0'")]);
    for name in ["a.svg", "a.html"] {
        folder.run(&format!("draw maze -o {name}")).output();
        assert!(
            folder.read(name).contains("&#60;b&#62;&#38;") && !folder.read(name).contains("<b>")
        );
    }
}

#[test]
fn past_the_limit_only_a_heat_map_is_drawn_and_the_old_file_stays() {
    let folder = Folder::with(&[
        ("fits", "300 300\n0\n1 1\n9 9\n"),
        ("large", "300 301\n0\n1 1\n9 9\n"),
        ("a.svg", "old"),
    ]);
    folder
        .run("draw large -o a.svg")
        .expect(2, &["90000", ".png"]);
    assert_eq!(folder.read("a.svg"), "old");
    folder.run("draw fits -o a.svg").output();
    folder.run("draw large --route -o a.png").output();
    let picture = tiny_skia::Pixmap::load_png(folder.path("a.png")).unwrap();
    let green = |place| picture.pixel(place, place).unwrap().green();
    assert!(
        green(100) > green(500) && green(500) > green(900),
        "it darkens away from the start"
    );
}
