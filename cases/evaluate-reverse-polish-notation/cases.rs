pub fn cases(cases: &mut Cases) {
    let pairs = all_lists(2, 2, &[-3, 1, 2]);
    cases.all(
        "every-small",
        pairs.iter().flat_map(|pair| {
            ["+", "-", "*", "/"].map(|sign| tokens(&format!("{} {} {sign}", pair[0], pair[1])))
        }),
    );
    cases.family("small", 1..=40, |random, n| expression(random, 3 + n / 8, 9));
    cases.family("middling", 1..=30, |random, n| expression(random, 2 + n, 200));
    cases.add("largest-result", |_| tokens("-128 128 * 128 * 128 * 8 * 1 + -1 *"));
    cases.add("beyond-a-float", |_| tokens("199 199 * 199 * 199 * 7 /"));
    cases.family("large", [500, 5_000], |random, n| expression(random, n, 200));
    cases.add("deepest", |random| {
        let numbers = random.ints(5_000, -200, 200).into_iter().map(|number| number.to_string());
        numbers.chain(vec!["-".to_owned(); 4_999]).collect::<Vec<String>>()
    });
    cases.add("longest-chain", |_| tokens(&format!("0{}", " 200 +".repeat(4_999))));
}

pub fn generate(random: &mut Random) -> Vec<String> {
    let count = random.len(1, 7);
    expression(random, count, 200)
}

pub fn validate(tokens: &[String]) -> Result<(), String> {
    let mut stack = Vec::new();
    for token in tokens {
        let value = if let Ok(number) = token.parse::<i32>() {
            require((-200..=200).contains(&number), "a number is outside -200 to 200")?;
            number
        } else {
            require(
                ["+", "-", "*", "/"].contains(&token.as_str()),
                "a token is neither a number nor an operator",
            )?;
            let (right, left) = stack.pop().zip(stack.pop()).ok_or("an operand is missing")?;
            apply(left, token, right).ok_or("an operation overflows or divides by zero")?
        };
        stack.push(value);
    }
    require(stack.len() == 1, "an operator is missing")
}

fn tokens(text: &str) -> Vec<String> {
    text.split(' ').map(str::to_owned).collect()
}

fn apply(left: i32, sign: &str, right: i32) -> Option<i32> {
    match sign {
        "+" => left.checked_add(right),
        "-" => left.checked_sub(right),
        "*" => left.checked_mul(right),
        _ => left.checked_div(right),
    }
}

/// An expression of `count` numbers.
fn expression(random: &mut Random, mut count: usize, limit: i32) -> Vec<String> {
    let (mut tokens, mut stack) = (Vec::new(), Vec::new());
    while count > 0 || stack.len() > 1 {
        if stack.len() < 2 || (count > 0 && random.flag()) {
            let number = random.int(-limit, limit);
            tokens.push(number.to_string());
            stack.push(number);
            count -= 1;
        } else {
            let operands = stack.split_off(stack.len() - 2);
            let mut signs = ["+", "-", "*", "/"];
            random.shuffle(&mut signs);
            let result =
                |sign: &str| Some((sign.to_owned(), apply(operands[0], sign, operands[1])?));
            let (sign, value) =
                signs.into_iter().find_map(result).expect("a sum or a difference fits");
            tokens.push(sign);
            stack.push(value);
        }
    }
    tokens
}
