//! `judge new LINK`, `judge new --from` and `judge daily`

use std::io::Read;
use std::net::{TcpListener, TcpStream};
use std::{fs, thread};

use serde_json::json;

use crate::project::{Project, Run, checkout};
use crate::site::{RIGHT, Site, reply, solution, started};

const LINK: &str = "https://leetcode.com/problems/low-bridge/description/?envType=daily";
const TLS_HANDSHAKE: [u8; 2] = [22, 3];

#[test]
fn a_link_starts_a_problem_with_one_request_and_all_else_is_offline() {
    let (project, site) = (Project::new(), Site::giving(vec![(200, reply(json!({})))]));
    let report = site.judge(&project, &["new", LINK, "--format", "json"]).exits(0).report();
    assert_eq!(report["starter"], "low_bridge.rs");
    // The site flattens no exponent, so its 105 is no 10^5.
    assert_eq!(report["constraints"]["read"][0], "1 <= heights.length <= 105");

    let shown = &project.json(&["show", "8999"]).exits(0).report()["show"];
    assert_eq!([&shown["title"], &shown["difficulty"]], ["Low Bridge", "easy"]);
    assert_eq!(shown["examples"][1]["input"], json!({ "heights": [9], "limit": 1 }));
    let starter = project.read("low_bridge.rs");
    for part in ["// Count the lorries", "// Picture: https://pictures.example/", "// As the site"]
    {
        assert_eq!(starter.matches(part).count(), 1, "{part} in {starter}");
    }
    assert!(!starter.contains("Unseen") && starter.matches("Example 1").count() == 1, "{starter}");
    project.judge(&["hint", "low-bridge"]).exits(0).says("Look at each lorry.");

    site.judge(&project, &["new", LINK, "--lang", "java"]).exits(0);
    assert!(project.read("low_bridge.java").contains("List<Integer> heights, long limit"));
    site.judge(&project, &["new", LINK, "--lang", "cpp"]).exits(0);
    assert!(project.read("low_bridge.cpp").contains("vector<int>& heights, long long limit"));
    project.write("low_bridge.rs", solution(RIGHT)).judge(&["low_bridge.rs"]).exits(0);

    let [request] = &site.requests()[..] else { panic!("{:?}", site.requests()) };
    assert!(
        request.starts_with("POST /graphql ") && request.contains(r#""titleSlug":"low-bridge""#)
    );
    let request = request.to_lowercase();
    assert!(request.contains("user-agent: judge/") && !request.contains("cookie"), "{request}");
}

#[test]
fn each_trouble_gets_one_request_and_a_plain_message_and_writes_nothing() {
    let changed = |changes| (200, reply(changes));
    for (answer, code, message) in [
        ((403, "<html>".into()), 3, "refused the request"),
        ((429, String::new()), 3, "too many requests"),
        ((302, String::new()), 3, "HTTP 302"),
        ((200, reply(json!({}))[..200].into()), 3, "not whole JSON"),
        ((200, r#"{"data": {}}"#.into()), 3, "holds no problem"),
        ((200, " ".repeat(5 << 20)), 3, "over the limit of 4 MiB"),
        (changed(json!({ "hints": ["a".repeat(300_000)] })), 3, "over 256 KiB"),
        ((200, r#"{"data": {"question": null}}"#.into()), 2, "no such problem"),
        (changed(json!({ "isPaidOnly": true, "content": null })), 2, "for subscribers"),
        (changed(json!({ "categoryTitle": "Database" })), 2, "a database problem"),
        (changed(json!({ "metaData": "{", "codeSnippets": null })), 2, "does not tell its types"),
    ] {
        let (project, site) = (Project::new(), Site::giving(vec![answer]));
        let run = site.judge(&project, &["new", LINK]).exits(code).says(message);
        run.says("judge new low-bridge --snippet code.txt --examples page.txt");
        assert_eq!(site.requests().len(), 1, "{message}");
        assert_eq!(fs::read_dir(project.path("")).unwrap().count(), 0, "{message}");
    }
}

#[test]
fn an_https_address_is_never_asked_in_the_clear() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let (project, address) = (Project::new(), listener.local_addr().unwrap());
    // `listener` keeps the port, so that no other test has it when it is connected to below.
    let accepting = listener.try_clone().unwrap();
    let first_bytes = thread::spawn(move || {
        let mut bytes = Vec::new();
        accepting.accept().unwrap().0.take(2).read_to_end(&mut bytes).unwrap();
        bytes
    });
    let mut command = project.command(&["new", LINK]);
    let run = Run::of(command.env("JUDGE_SITE", format!("https://{address}"))).exits(3);
    // This ends the wait for a judge that did not connect.
    drop(TcpStream::connect(address));
    let (start, message) = match cfg!(feature = "https") {
        true => (&TLS_HANDSHAKE[..], "could not reach"),
        false => (&[][..], "build the judge with its `https` feature"),
    };
    run.says(message);
    assert_eq!(first_bytes.join().unwrap(), start);
}

#[test]
fn the_request_goes_through_the_users_proxy() {
    let (site, proxy) = (Site::giving(Vec::new()), Site::giving(vec![(403, String::new())]));
    let project = Project::new();
    let mut command = project.command(&["new", LINK]);
    Run::of(command.env("JUDGE_SITE", &site.address).env("HTTP_PROXY", &proxy.address)).exits(3);
    assert_eq!((site.requests().len(), proxy.requests().len()), (0, 1));
}

#[test]
fn the_problem_of_the_day_is_fetched_only_if_it_is_not_known() {
    let today = json!({ "question": { "titleSlug": "low-bridge" } });
    let of_com = json!({ "data": { "activeDailyCodingChallengeQuestion": today } }).to_string();
    let of_cn = json!({ "data": { "todayRecord": [today] } }).to_string();
    let site = Site::giving(vec![(200, of_com), (200, reply(json!({}))), (200, of_cn)]);
    let project = Project::new();
    site.judge(&project, &["daily"]).exits(0).says("low_bridge.rs");
    site.judge(&project, &["daily", "--site", "cn", "--lang", "cpp"])
        .exits(0)
        .says("low_bridge.cpp");
    assert_eq!(site.requests().len(), 3);
}

#[test]
fn a_link_to_a_built_in_problem_under_another_name_finds_it() {
    let (project, site) = (Project::new(), Site::giving(Vec::new()));
    let link = "https://leetcode.cn/problems/eight-queens-lcci/";
    let report = site.judge(&project, &["new", link, "--format", "json"]).exits(0).report();
    assert_eq!((&report["problem"], site.requests().len()), (&json!("n-queens"), 0));
    let marking = checkout("solution/src/marking.rs");
    project
        .judge(&[marking.to_str().unwrap(), "--problem", "eight-queens-lcci", "--case", "n4"])
        .exits(0);
}

#[test]
fn the_sites_text_stays_text() {
    let content = "<p>Count \u{1b}[2J them \u{2028}compile_error!();\r*/</p><p>@lc code=start</p>\
        <p>@lc code=end</p><p>Example 1:</p><pre>Input: heights = [3], limit = 4\nOutput: 1</pre>";
    let project = started(json!({ "title": "Low\nBridge\u{7}", "content": content }));
    let starter = project.read("low_bridge.rs");
    assert!(!starter.contains(['\u{1b}', '\u{2028}', '\u{7}', '\r']), "{starter:?}");
    project.write("low_bridge.rs", starter.replace("todo!()", RIGHT));
    project.judge(&["low_bridge.rs"]).exits(0);

    project.write("other.json", reply(json!({ "titleSlug": "../outside" })));
    project.judge(&["new", "--from", "other.json"]).exits(2).says("cannot name a problem");
    assert!(!project.path("outside").exists());
}

#[test]
fn a_design_problem_in_chinese_is_started_and_an_unreadable_example_is_named() {
    let integer = json!({ "type": "integer" });
    let add = json!({ "name": "add", "params": [{ "name": "step", "type": "integer" }], "return": integer });
    let metadata =
        json!({ "classname": "Tally", "constructor": { "params": [] }, "methods": [add] });
    let content = "累加。\n\n**示例 1：**\n>输入：\n>`[\"Tally\",\"add\"]`\n>`[[],[2]]`\n>\n>输出：`[null,2]`\n\n\
        **示例 2：**\n>输入：很多\n>\n>输出：更多\n";
    let changes = json!({
        "questionFrontendId": "LCP 999",
        "content": "<p>Not in English.</p>",
        "translatedContent": content,
        "metaData": metadata.to_string(),
        "codeSnippets": [],
        "exampleTestcases": "",
    });
    let project = Project::new();
    project.write("reply.json", reply(changes));
    project
        .judge(&["new", "--from", "reply.json"])
        .exits(0)
        .says("example 2 of the statement cannot");
    assert!(project.read("low_bridge.rs").contains("fn add(&mut self, step: i32) -> i32"));
    project
        .judge(&["show", "low-bridge"])
        .says("LCP 999. Low Bridge")
        .says("leetcode.cn")
        .says("累加");
}

#[test]
fn a_pasted_statement_is_kept_with_its_heading() {
    let page = "8999. Low Bridge\nMedium\nTopics\nCount the lorries.\n\n\
        Example 1:\nInput: heights = [3], limit = 4\nOutput: 1\nExplanation: It is low.\n";
    let project = Project::new();
    project.write("page.txt", page).write("code.txt", solution(""));
    project.judge(&["new", "bridge", "--snippet", "code.txt", "--examples", "page.txt"]).exits(0);
    let shown = &project.json(&["show", "8999"]).exits(0).report()["show"];
    assert_eq!([&shown["title"], &shown["difficulty"]], ["Low Bridge", "medium"]);
    assert_eq!(shown["link"], "https://leetcode.com/problems/low-bridge/");
    assert!(shown["statement"].as_str().unwrap().starts_with("Count the lorries."));
    assert!(project.read("bridge.rs").contains("// Explanation: It is low."));
}
