//! Java submissions, against `javac` and `java` alone.

use std::process::Command;

use super::Bench;
use super::hosted::{self, Hosted};
use super::table::{Row, Target};
use crate::{Result, jdk};

const SOURCE: &str = "class Solution {
    private final Map<Integer, Integer> known = new HashMap<>();

    public int best(int[] nums) {
        return after(nums, 0);
    }

    private int after(int[] nums, int at) {
        if (at >= nums.length) return 0;
        if (!known.containsKey(at)) {
            known.put(at, Math.max(after(nums, at + 1), nums[at] + after(nums, at + 2)));
        }
        return known.get(at);
    }
}
";
const MAIN: &str = "class Alone {
    public static void main(String[] arguments) {
        System.out.println(new Solution().best(new int[] {1, 0, 7}));
    }
}
";

pub fn rows(bench: &Bench) -> Result<Vec<Row>> {
    let Some(tools) = jdk::tools() else {
        eprintln!("skipped: there is no JDK {} or newer", jdk::OLDEST);
        return Ok(Vec::new());
    };
    let mut compile = Command::new(tools.join("javac"));
    compile.arg(bench.scratch.write("Alone.java", format!("import java.util.*;\n{SOURCE}{MAIN}"))?);
    let mut run = Command::new(tools.join("java"));
    run.arg("-cp").arg(bench.scratch.path()).arg("Alone");
    let java = Hosted {
        language: "Java",
        file: "mine.java",
        source: SOURCE,
        compile: Some(compile),
        run,
        baseline: "javac, then java",
        target: Target::AtMost(1.25),
    };
    hosted::rows(bench, java)
}
