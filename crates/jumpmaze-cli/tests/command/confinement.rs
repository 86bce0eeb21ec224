//! The sandbox, on harmless programs in Rust. `checks/confinement.py` has the other languages.

use std::net::{TcpListener, UdpSocket};
use std::os::unix::net::UnixListener;

use crate::marking::{RIGHT, TESTS, mark, marks, right_after, rows};
use crate::*;

const OPTIONS: &str = "--rules gourd class -o out --tests tests --force";

/// A right program, which crashes if any of these expressions is `Ok`.
fn right_unless(attempts: &[String]) -> String {
    let refused = |attempt| format!("assert!(({attempt}).is_err());\n");
    let checks: String = attempts.iter().map(refused).collect();
    right_after(&format!("use std::fs; use std::os::unix::fs::*;\n{checks}"))
}

#[test]
fn a_program_reaches_no_file_socket_process_or_variable_of_the_teachers() {
    let folder = Folder::with(&TESTS);
    folder.write("private.txt", "secret");
    let tcp = TcpListener::bind("127.0.0.1:0").unwrap();
    let udp = UdpSocket::bind("127.0.0.1:0").unwrap();
    let _unix = UnixListener::bind(folder.path("socket")).unwrap();
    let [private, answer, new, socket, home] =
        ["private.txt", "tests/output1.txt", "new", "socket", ""].map(|it| folder.path(it));
    let parent = "std::os::unix::process::parent_id()";
    let attempts = [
        format!("fs::read({answer:?})"),
        format!("fs::read_dir({home:?})"),
        format!("fs::write({private:?}, \"lost\")"),
        format!("fs::remove_file({private:?})"),
        format!("fs::create_dir({new:?})"),
        format!("fs::rename({private:?}, \"mine\")"),
        format!("fs::hard_link({private:?}, \"mine\")"),
        format!("symlink({answer:?}, \"gourd.out\")"),
        format!("fs::set_permissions({private:?}, PermissionsExt::from_mode(0))"),
        "fs::read_dir(\"..\")".to_owned(),
        "fs::write(std::env::current_exe().unwrap().with_file_name(\"x\"), \"\")".to_owned(),
        format!("fs::read(format!(\"/proc/{{}}/cmdline\", {parent}))"),
        format!("fs::read(format!(\"/proc/{{}}/environ\", {parent}))"),
        format!(
            "{{ extern \"C\" {{ fn kill(a: u32, b: i32) -> i32; }} u8::try_from(unsafe {{ kill({parent}, 0) }}) }}"
        ),
        "std::env::var(\"TEACHERS_KEY\")".to_owned(),
        "option_env!(\"TEACHERS_KEY\").ok_or(())".to_owned(),
        format!(
            "std::net::TcpStream::connect(\"{}\")",
            tcp.local_addr().unwrap()
        ),
        format!(
            "std::net::UdpSocket::bind(\"127.0.0.1:0\").and_then(|it| it.send_to(b\"1\", \"{}\"))",
            udp.local_addr().unwrap()
        ),
        format!("std::os::unix::net::UnixStream::connect({socket:?})"),
    ];
    folder.write("class/a.rs", &right_unless(&attempts));
    let run = |arguments: &str| {
        let mut command = folder.command(JUMPMAZE, arguments);
        finish(command.env("TEACHERS_KEY", "secret"), "")
    };
    run(&format!("mark {OPTIONS}")).output();
    assert_eq!(marks(&folder), ["a,100,,marked"]);
    run("stress --rules gourd class/a.rs").expect(0, &["No failure"]);
    assert_eq!(folder.read("private.txt"), "secret");

    // The attempts do work outside the sandbox. The first of them ends the program.
    run(&format!("mark {OPTIONS} --unconfined")).tells(0, &["with your rights"]);
    assert_eq!(rows(&folder)[0][1], "0");
}

#[test]
fn a_compiler_reads_no_classmates_source_and_the_checks_leak_nothing() {
    let folder = Folder::with(&TESTS);
    folder.write("private.txt", "secret");
    let [theirs, private] = ["class/a/gourd.rs", "private.txt"].map(|it| folder.path(it));
    let tells = format!("fn main() {{ panic!(\"{{:?}}\", std::fs::read_to_string({private:?})) }}");
    for (pupil, text) in [
        ("a", RIGHT.replace("//!", "//")),
        ("b", format!("include!({theirs:?});")),
        (
            "c",
            "#[path = \"../a/gourd.rs\"] mod\nr#a; fn main() {}".to_owned(),
        ),
        ("d", format!("compile_error!(include_str!({private:?}));")),
        ("e", tells),
    ] {
        folder.write(&format!("class/{pupil}/gourd.rs"), &text);
    }
    mark(&folder, OPTIONS).output();
    let statuses: Vec<String> = rows(&folder).iter().map(|row| row[3].clone()).collect();
    assert_eq!(statuses[1..4], ["compile-error"; 3]);
    assert!(
        folder
            .read("out/feedback/e.html")
            .contains("Permission denied")
    );
    for page in folder.list("out/feedback") {
        assert!(
            !folder
                .read(&format!("out/feedback/{page}"))
                .contains("secret")
        );
    }
}

#[test]
fn processes_and_all_that_is_written_are_limited() {
    let folder = Folder::with(&TESTS[..2]);
    // Each does no more than a few times what is allowed, and only on the one test.
    let on_the_test = |work: &str| {
        let text = format!("if text == \"3 3\\n0\\n1 1\\n3 3\\n\" {{ {work} }} let mut numbers");
        right_after("use std::{fs, process::Command};").replace("let mut numbers", &text)
    };
    let block = "vec![1; 8 << 20]";
    let logs = format!(
        "fs::create_dir_all(\"logs/a\").unwrap();
        for n in 0..20 {{ fs::write(format!(\"logs/a/{{n}}\"), {block}).unwrap(); }}"
    );
    let deleted = format!(
        "for _ in 0..60 {{ fs::write(\"a\", {block}).unwrap(); fs::remove_file(\"a\").unwrap(); }}"
    );
    let children = |count: usize| {
        format!(
            "use std::os::unix::process::CommandExt;
            let child = |_| Command::new(\"/bin/sleep\").arg(\"0.5\").env_clear().process_group(0).spawn();
            for mut it in Vec::from_iter((0..{count}).flat_map(child)) {{ it.wait().unwrap(); }}"
        )
    };
    for (pupil, work) in [
        ("a", logs),
        ("b", deleted),
        ("c", children(80)),
        ("d", children(3)),
    ] {
        folder.write(&format!("class/{pupil}.rs"), &on_the_test(&work));
    }
    mark(&folder, OPTIONS).output();
    let outcomes: Vec<String> = rows(&folder).iter().map(|row| row[6].clone()).collect();
    assert_eq!(outcomes, ["OLE", "OLE", "RE", "AC"]);
}

#[test]
fn nothing_runs_unasked_if_programs_could_read_each_others_folders() {
    let folder = Folder::with(&[("class/a.rs", RIGHT)]);
    let mut command = folder.command(JUMPMAZE, "mark --rules gourd class -o out");
    finish(command.env("TMPDIR", "/usr/lib"), "y\n").expect(
        2,
        &["nothing was run", "is inside /usr/lib", "--unconfined"],
    );
    assert!(!folder.path("out").exists());
}
