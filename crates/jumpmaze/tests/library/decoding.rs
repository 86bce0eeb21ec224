//! From bytes to text.

use jumpmaze::decode;

#[test]
fn gbk_and_marked_unicode_are_decoded() {
    assert_eq!(decode(b"// \xb6\xaf\xcc\xac\r\nx"), "// 动态\nx");
    assert_eq!(decode("\u{feff}动".as_bytes()), "动");
    assert_eq!(decode(b"\xff\xfea\0"), "a");
}

#[test]
fn a_gbk_character_that_ends_in_a_backslash_does_not_join_two_lines() {
    assert!(!decode(b"// \xd5\x5c\nint a;").contains('\\'));
}

#[test]
fn short_names_and_comments_in_gbk_and_utf8_come_back() {
    let surnames = "王李张刘陈杨黄赵吴周徐孙马朱胡郭何林罗高郑梁谢宋唐许邓韩冯曹";
    let given = "伟芳娜敏静丽强磊军洋勇艳杰娟涛明超秀霞平刚桂英华玉萍红玲芬燕";
    let mut wrong = Vec::new();
    for surname in surnames.chars() {
        for (first, second) in given.chars().zip(given.chars().rev()) {
            for text in [
                format!("{surname}{first}.cpp"),
                format!("{surname}{first}{second}"),
                format!("int n; // {first}{second}\n3 2\n"),
            ] {
                assert_eq!(decode(text.as_bytes()), text);
                let saved = encoding_rs::GBK.encode(&text).0;
                // A few pairs of bytes are valid UTF-8 too, and nothing can tell them apart.
                if str::from_utf8(&saved).is_err() && decode(&saved) != text {
                    wrong.push(text);
                }
            }
        }
    }
    assert_eq!(wrong, [""; 0]);
}

#[test]
fn a_character_that_is_cut_off_does_not_change_the_encoding() {
    assert_eq!(decode(&"无解 无解".as_bytes()[..11]), "无解 无\u{fffd}");
}
