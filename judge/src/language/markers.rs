//! The comments that editors' extensions put around the part of a file that goes to LeetCode.

const STARTS: [&str; 4] = [
    "@lc code=start",
    "@lc code=begin",
    "leetcode submit region begin",
    "submission codes start here",
];
const ENDS: [&str; 3] = ["@lc code=end", "leetcode submit region end", "submission codes end"];

pub fn is_marked(text: &str) -> bool {
    text.lines().any(|line| is_one_of(&STARTS, line))
}

/// `text` with the lines outside its markers left empty, so that the others keep their numbers.
pub fn marked_part(text: &str) -> String {
    let (mut part, mut is_inside) = (String::new(), false);
    for line in text.lines() {
        if is_one_of(&STARTS, line) {
            is_inside = true;
        } else if is_one_of(&ENDS, line) {
            is_inside = false;
        } else if is_inside {
            part += line;
        }
        part.push('\n');
    }
    part
}

/// Whether the line is a comment that starts with a marker's words, however they are spaced.
fn is_one_of(markers: &[&str], line: &str) -> bool {
    let Some(comment) = line.trim_start().strip_prefix(['/', '#']) else { return false };
    let words: Vec<&str> = comment.trim_start_matches(['/', '*', '#']).split_whitespace().collect();
    let words = words.join(" ").to_lowercase();
    markers.iter().any(|marker| words.starts_with(marker))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_marked_lines_are_kept_and_none_moves() {
        for (text, part) in [
            ("a\n// @lc code=start\nb\n// @lc code=end\nc", "\n\nb\n\n\n"),
            ("#\u{a0}@lc  code=begin\nb", "\nb\n"),
            (
                "  //leetcode submit region begin(x)\n b\n//leetcode submit region end(x)",
                "\n b\n\n",
            ),
            ("/* Submission codes start here */\nb\n// submission codes end\nc", "\nb\n\n\n"),
            ("// @lc code=start\na\n// @lc code=end\nb\n// @lc code=start\nc", "\na\n\n\n\nc\n"),
        ] {
            assert!(is_marked(text), "{text}");
            assert_eq!(marked_part(text), part);
        }
        assert!(!is_marked("s = \"// @lc code=start\"\n// see @lc code=start\n// @lc code=end"));
    }
}
