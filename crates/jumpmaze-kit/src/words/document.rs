//! A page of HTML to read or print, which needs no other file.

use jumpmaze::Language;

use super::markup::html_text;

const STYLE: &str = include_str!("document.css");

/// `title` is plain text. `head` and `body` are HTML.
pub fn document(language: Language, title: &str, head: &str, body: &str) -> String {
    format!(
        "<!doctype html>\n<html lang=\"{}\">\n<head>\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <title>{}</title>\n{head}<style>\n{STYLE}</style>\n</head>\n<body>\n<main class=\"document\">\n{body}</main>\n</body>\n</html>\n",
        language.tag(),
        html_text(title)
    )
}
