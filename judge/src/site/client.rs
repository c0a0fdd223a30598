//! The judge's only use of the network. A request is made once, whatever comes of it.

use std::env;
use std::time::Duration;

use serde_json::{Value, json};
use ureq::Agent;

use super::{Link, MAX_REPLY_BYTES, Question, Site};
use crate::error::{Error, Result};

/// Names the address that is asked in place of LeetCode's.
const SITE_VARIABLE: &str = "JUDGE_SITE";
const TIME_LIMIT: Duration = Duration::from_secs(20);
const USER_AGENT: &str = concat!(env!("CARGO_PKG_NAME"), "/", env!("CARGO_PKG_VERSION"));
const QUESTION: &str = "query questionData($titleSlug: String!) { question(titleSlug: $titleSlug) { \
    questionFrontendId title titleSlug difficulty isPaidOnly categoryTitle content \
    translatedContent codeSnippets { langSlug code } metaData exampleTestcases hints } }";

pub fn fetch(link: &Link) -> Result<Question> {
    let variables = json!({ "titleSlug": link.slug });
    let request =
        json!({ "operationName": "questionData", "variables": variables, "query": QUESTION });
    let reply = post(link.site, &request)?;
    Question::read(&reply, |cause| broken(link.site, cause))
}

pub fn todays_link(site: Site) -> Result<Link> {
    let field = match site {
        Site::Com => "activeDailyCodingChallengeQuestion",
        Site::Cn => "todayRecord",
    };
    let query = format!("query questionOfToday {{ {field} {{ question {{ titleSlug }} }} }}");
    let request = json!({ "operationName": "questionOfToday", "variables": {}, "query": query });
    let reply: Value = serde_json::from_str(&post(site, &request)?).unwrap_or_default();
    let record = &reply["data"][field];
    let slug = record.get(0).unwrap_or(record)["question"]["titleSlug"].as_str();
    let slug = slug.ok_or_else(|| broken(site, "it names no problem of the day"))?;
    Ok(Link { site, slug: slug.into() })
}

fn broken(site: Site, cause: &str) -> Error {
    Error::judge(format!("the reply of {} cannot be read: {cause}", site.host()))
}

fn post(site: Site, request: &Value) -> Result<String> {
    let own = format!("https://{}", site.host());
    let address = env::var_os(SITE_VARIABLE).map_or(own, |it| it.to_string_lossy().into_owned());
    let address = address.trim_end_matches('/');
    let config = Agent::config_builder()
        .user_agent(USER_AGENT)
        .timeout_global(Some(TIME_LIMIT))
        .max_redirects(0)
        .http_status_as_error(false);
    #[cfg(feature = "https")]
    let config = config.tls_config(crate::os::tls());
    let ask = || {
        let call = config.build().new_agent().post(format!("{address}/graphql"));
        let mut reply = call.content_type("application/json").send(request.to_string())?;
        match reply.status().as_u16() {
            200 => reply.body_mut().with_config().limit(MAX_REPLY_BYTES).read_to_vec(),
            status => Err(ureq::Error::StatusCode(status)),
        }
    };
    let body = ask().map_err(|error| explained(&error, address))?;
    String::from_utf8(body).map_err(|_| broken(site, "it is not text"))
}

fn explained(error: &ureq::Error, address: &str) -> Error {
    Error::judge(match error {
        ureq::Error::StatusCode(429) => {
            format!("{address} has had too many requests (HTTP 429); try again later")
        }
        ureq::Error::StatusCode(status @ (401 | 403)) => {
            format!("{address} refused the request (HTTP {status})")
        }
        ureq::Error::StatusCode(status) => format!("{address} gave no reply but HTTP {status}"),
        ureq::Error::Timeout(_) => {
            format!("{address} did not answer within {} s", TIME_LIMIT.as_secs())
        }
        ureq::Error::BodyExceedsLimit(limit) => {
            format!("the reply of {address} is over the limit of {} MiB", limit >> 20)
        }
        ureq::Error::TlsRequired => {
            format!("{address} needs HTTPS; build the judge with its `https` feature")
        }
        ureq::Error::BadUri(_) | ureq::Error::Http(_) => {
            let example = "http://127.0.0.1:8000";
            return Error::input(format!(
                "{SITE_VARIABLE} is `{address}`; unset it, or give an address such as {example}"
            ));
        }
        other => format!("could not reach {address}: {other}; check your connection and proxy"),
    })
}
