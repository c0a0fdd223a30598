pub fn check(s: &str, answer: &str) -> Result<(), String> {
    require(s.contains(answer), "the answer is not a substring of s")?;
    require(is_palindrome(answer.as_bytes()), "the answer is not a palindrome")?;
    // Any longer palindrome has one in its middle that is just one or two characters longer.
    for len in [answer.len() + 1, answer.len() + 2] {
        if let Some(start) = s.as_bytes().windows(len).position(is_palindrome) {
            return Err(format!("a longer palindrome, of length {len}, starts at index {start}"));
        }
    }
    Ok(())
}

fn is_palindrome(text: &[u8]) -> bool {
    text.iter().eq(text.iter().rev())
}
