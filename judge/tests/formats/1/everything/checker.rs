pub fn check(least: f64, _: &[f64], answer: Vec<f64>, _: Option<Vec<f64>>) -> Result<(), String> {
    answer.iter().find(|&&item| item < least).map_or(Ok(()), |item| Err(format!("{item} is small")))
}
