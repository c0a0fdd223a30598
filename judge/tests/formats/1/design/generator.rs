pub fn generate(random: &mut Random) -> (Vec<String>, Vec<Vec<Value>>) {
    let mut values = random.list(0, 3, |random| random.int(0, 9));
    values.extend([random.len(0, 2) as i32, random.index(2) as i32, random.long(0, 1) as i32]);
    if random.flag() {
        random.shuffle(&mut values);
    }
    let letter = Value::from(*random.pick(&["a", "b"]));
    let calls = vec!["Echo".into(), "tree".into()];
    (calls, vec![vec![values.into()], vec![letter, Value::List(vec![Value::Int(1)])]])
}
