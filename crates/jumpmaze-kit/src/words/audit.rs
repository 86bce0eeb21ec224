//! The end of an audit: which mistakes would pass.

use super::Language;
use super::layout::paragraph;
use super::test_set::near_miss_note;
use crate::contest::audit::Summary;
use crate::in_language;

pub fn summary(summary: &Summary, language: Language) -> String {
    let mut text = String::new();
    if summary.faulty > 0 {
        text += &format!(
            "\n{}\n",
            in_language!(language, audit::FAULTY_CATCH_NOTHING)
        );
    }
    for caught in &summary.mistakes {
        let outcome = in_language!(language, audit::outcome(caught));
        text += &format!("{:24}{outcome}\n", caught.mistake.id());
    }
    let mut advice = near_miss_note(&summary.near_misses, language);
    if !summary.near_misses.passing.is_empty() {
        advice.insert_str(0, in_language!(language, audit::ADVICE));
    }
    let mut advice = paragraph(&advice);
    if summary.lacks_many_routes {
        advice += &paragraph(in_language!(language, audit::LACKS_MANY_ROUTES));
    }
    format!(
        "{text}\n{advice}\n{}\n",
        in_language!(language, audit::totals(summary))
    )
}
