//! Measurements, their targets, and the table that shows them.

/// One piece of work beside its baseline.
pub struct Row {
    pub work: String,
    pub baseline: &'static str,
    pub unit: Unit,
    /// The work's and the baseline's.
    pub medians: [f64; 2],
    pub target: Target,
}

#[derive(Clone, Copy)]
pub enum Unit {
    Seconds,
    Mebibytes,
}

#[derive(Clone, Copy)]
pub enum Target {
    /// The work takes at most this many times the baseline.
    AtMost(f64),
    /// The baseline takes at least this many times the work.
    FasterBy(f64),
    /// The figure is only reported.
    None,
}

impl Row {
    pub fn timed(
        work: impl Into<String>,
        baseline: &'static str,
        medians: [f64; 2],
        target: Target,
    ) -> Self {
        Self { work: work.into(), baseline, unit: Unit::Seconds, medians, target }
    }

    pub fn is_met(&self) -> bool {
        let [work, baseline] = self.medians;
        match self.target {
            Target::AtMost(times) => work <= times * baseline,
            Target::FasterBy(times) => baseline >= times * work,
            Target::None => true,
        }
    }

    fn cells(&self) -> [String; 7] {
        let [work, baseline] = self.medians;
        let figure = |median: f64| match self.unit {
            Unit::Seconds if median >= 1.0 => format!("{median:.2} s"),
            Unit::Seconds => {
                format!("{:.*} ms", if median < 0.01 { 3 } else { 1 }, median * 1000.0)
            }
            Unit::Mebibytes => format!("{median:.0} MiB"),
        };
        let (ratio, target) = match self.target {
            Target::AtMost(times) => {
                (format!("{:.2}", work / baseline), format!("at most {times:.2}"))
            }
            Target::FasterBy(times) => {
                (format!("{:.2} times faster", baseline / work), format!("at least {times}"))
            }
            Target::None => (format!("{:.2}", work / baseline), "none".into()),
        };
        let met = match self.target {
            Target::None => "",
            _ if self.is_met() => "yes",
            _ => "NO",
        };
        [
            self.work.clone(),
            figure(work),
            self.baseline.into(),
            figure(baseline),
            ratio,
            target,
            met.into(),
        ]
    }
}

pub fn markdown(rows: &[Row]) -> String {
    let heading =
        ["work", "median", "baseline", "median", "ratio", "target", "met"].map(String::from);
    let mut lines: Vec<[String; 7]> =
        [heading].into_iter().chain(rows.iter().map(Row::cells)).collect();
    let widths: [usize; 7] = std::array::from_fn(|column| {
        lines.iter().map(|line| line[column].len()).max().unwrap_or(0)
    });
    lines.insert(1, widths.map(|width| "-".repeat(width)));
    let line = |cells: &[String; 7]| {
        cells
            .iter()
            .zip(widths)
            .map(|(cell, width)| format!("| {cell:width$} "))
            .chain(["|\n".into()])
            .collect::<String>()
    };
    lines.iter().map(line).collect()
}
