//! All that the app asks of the library and the kit. A request and its reply are JSON, and nothing
//! is kept between requests, so the page can stop this at any moment. `app/requests.js` has the types.

mod editing;
mod exports;
mod fault;
mod lessons;
mod problems;
mod source;
mod study;
mod tools;

use fault::{Fault, Result};
use jumpmaze::Language;
use jumpmaze_kit::picture::tables::PlayTable;
use serde::{Deserialize, Serialize};
use source::Source;
use wasm_bindgen::prelude::wasm_bindgen;

#[derive(Deserialize)]
struct Request {
    language: String,
    source: Source,
    #[serde(flatten)]
    job: Job,
}

#[derive(Deserialize)]
#[serde(tag = "job", rename_all = "camelCase")]
enum Job {
    Problems,
    Sample,
    Decode { bytes: Vec<u8> },
    Study,
    Edit(editing::Edit),
    Generate(problems::Wish),
    Play,
    Search { mistake: String },
    Quiz { answers: Vec<lessons::Typed> },
    Export { form: exports::Form },
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
enum Reply<T> {
    Result(T),
    Fault(Fault),
}

fn reply(result: Result<impl Serialize>) -> String {
    let reply = result.map_or_else(Reply::Fault, Reply::Result);
    serde_json::to_string(&reply).expect("replies are plain data")
}

/// Does one job, and gives `{"result": …}` or `{"fault": …}`.
#[wasm_bindgen]
pub fn answer(request: &str) -> String {
    let Ok(Request {
        language,
        source,
        job,
    }) = serde_json::from_str(request)
    else {
        return reply(Err::<(), _>(Fault::phrase("failed")));
    };
    let language = Language::of_locale(&language);
    let read = || source.read(language);
    match job {
        Job::Problems => reply(Ok(problems::all(language))),
        Job::Sample => reply(problems::sample(&source, language)),
        Job::Decode { bytes } => {
            let text = jumpmaze::read_text(&bytes[..], source::MAX_BYTES);
            reply(text.map_err(|error| Fault::of_input(&error, language)))
        }
        Job::Study => reply(read().map(|input| study::of(&input, language))),
        Job::Edit(edit) => reply(read().and_then(|input| editing::apply(input, &edit, language))),
        Job::Generate(wish) => reply(problems::generate(&source, &wish, language)),
        Job::Play => reply(read().and_then(|input| Ok(PlayTable::of(input.classic(language)?)))),
        Job::Search { mistake } => {
            reply(read().and_then(|input| lessons::search(&input, &mistake, language)))
        }
        Job::Quiz { answers } => reply(lessons::quiz(&source, &answers, language)),
        Job::Export { form } => reply(read().and_then(|input| exports::of(&input, form, language))),
    }
}
