type Board = Vec<Vec<char>>;

pub fn cases(cases: &mut Cases) {
    cases.family("small", 0..48, |random, n| puzzle(random, 1 + n % 4, 1 + n / 4 % 4, 12, "abc"));
    cases.family("middling", 0..20, |random, n| {
        puzzle(random, 3 + n / 2, 12 - n % 10, 60, "abcdwxyz")
    });
    cases.family("every-short-word", 2..=4, |random, n| {
        (random.char_grid(n, 3, "ab"), all_strings(1, 7, "ab"))
    });
    cases.add("largest", |random| puzzle(random, 12, 12, 3_000, LOWERCASE));
    cases.add("most-words", |random| {
        (random.char_grid(12, 12, LOWERCASE), random.distinct_words(30_000, 3, 10, LOWERCASE))
    });
    cases.add("one-letter", |_| (vec![vec!['e'; 12]; 12], all_strings(1, 10, "e")));
    // A search for one word at a time walks all the paths of the shared start again and again.
    cases.add("shared-start", |_| {
        let board: Board = (0..12)
            .map(|row| (0..12).map(|column| ['o', 'x'][(row + column) % 2]).collect())
            .collect();
        let words = all_strings(3, 3, LOWERCASE).into_iter().map(|end| format!("xoxoxox{end}"));
        (board, words.collect::<Vec<String>>())
    });
}

pub fn generate(random: &mut Random) -> (Board, Vec<String>) {
    let (rows, columns, count) = (random.len(1, 3), random.len(1, 3), random.len(1, 6));
    puzzle(random, rows, columns, count, "abc")
}

/// Words read along walks, some of which cross themselves or end with another letter.
fn puzzle(
    random: &mut Random,
    rows: usize,
    columns: usize,
    count: usize,
    alphabet: &str,
) -> (Board, Vec<String>) {
    let board = random.char_grid(rows, columns, alphabet);
    let mut words = Vec::new();
    for _ in 0..count {
        let mut path = vec![(random.index(rows), random.index(columns))];
        let (len, may_cross) = (1 + random.index(10), random.chance(30));
        for _ in 0..3 * len {
            let (r, c) = path[path.len() - 1];
            let next = *random.pick(&[
                (r + 1, c),
                (r, c + 1),
                (r.wrapping_sub(1), c),
                (r, c.wrapping_sub(1)),
            ]);
            if next.0 < rows && next.1 < columns && (may_cross || !path.contains(&next)) {
                path.push(next);
            }
        }
        let mut word: String = path.iter().take(len).map(|&(r, c)| board[r][c]).collect();
        if random.chance(25) {
            word.pop();
            word += &random.string(1, alphabet);
        }
        words.push(word);
    }
    words.sort();
    words.dedup();
    random.shuffle(&mut words);
    (board, words)
}
