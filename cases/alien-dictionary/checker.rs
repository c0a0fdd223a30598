pub fn check(words: &[String], answer: &str) -> Result<(), String> {
    if answer.is_empty() {
        return require(!has_order(words), "the answer is empty, but an order exists");
    }
    for (place, letter) in answer.char_indices() {
        require(!answer[..place].contains(letter), &format!("{letter:?} is there twice"))?;
        require(
            words.iter().any(|word| word.contains(letter)),
            &format!("no word has {letter:?}"),
        )?;
    }
    require(has_order(words), "no order exists, so the answer is the empty string")?;
    if let Some(letter) = words.concat().chars().find(|&letter| !answer.contains(letter)) {
        return Err(format!("{letter:?} is missing"));
    }
    let places = |word: &str| word.chars().map(|letter| answer.find(letter)).collect::<Vec<_>>();
    match words.windows(2).find(|pair| places(&pair[0]) > places(&pair[1])) {
        Some(pair) => Err(format!("this order puts {:?} before {:?}", pair[1], pair[0])),
        None => Ok(()),
    }
}

fn has_order(words: &[String]) -> bool {
    let mut before = [[false; 26]; 26];
    for pair in words.windows(2) {
        match pair[0].bytes().zip(pair[1].bytes()).find(|(a, b)| a != b) {
            Some((a, b)) => before[usize::from(a - b'a')][usize::from(b - b'a')] = true,
            None if pair[0].len() > pair[1].len() => return false,
            None => {}
        }
    }
    for via in 0..26 {
        for a in 0..26 {
            for b in 0..26 {
                before[a][b] |= before[a][via] && before[via][b];
            }
        }
    }
    (0..26).all(|letter| !before[letter][letter])
}
