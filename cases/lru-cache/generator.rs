// A small cache and few keys, so that hits, overwrites and evictions are all common.

pub fn generate(random: &mut Random) -> (Vec<String>, Vec<Vec<Value>>) {
    let capacity = random.int(1, 5);
    let mut calls = vec![("LRUCache", vec![capacity])];
    calls.extend(random.list(1, 40, |random| {
        let key = random.int(0, capacity + 1);
        if random.flag() { ("put", vec![key, random.int(0, 100_000)]) } else { ("get", vec![key]) }
    }));

    calls
        .into_iter()
        .map(|(name, arguments)| {
            let arguments: Vec<Value> = arguments.into_iter().map(Value::from).collect();
            (name.to_owned(), arguments)
        })
        .unzip()
}
