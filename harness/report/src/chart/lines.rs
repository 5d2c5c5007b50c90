//! Lines on logarithmic axes, each named at its end.

use std::f64::consts::TAU;

use itertools::Itertools;

use super::canvas::{Canvas, DrawError, INK, Pen, TITLE_HEIGHT};
use super::tone::Tone;

/// The size of the plot itself: on a phone, in a row of two, across a page, and as a file.
const SMALL: (f64, f64) = (150.0, 220.0);
pub(super) const MEDIUM: (f64, f64) = (300.0, 220.0);
const WIDE: (f64, f64) = (720.0, 260.0);
const LARGE: (f64, f64) = (620.0, 380.0);

/// Okabe and Ito's colours, which colour-blind readers can tell apart, without the palest.
const COLOURS: [&str; 7] =
    ["#d55e00", "#e69f00", "#0c7cc0", "#009e73", "#cc79a7", "#56b4e9", "#868e98"];
const DASHES: [&str; 3] = ["none", "6 3", "2 3"];

#[derive(Clone, Debug, Default)]
pub struct LineChart {
    pub title: String,
    pub x_label: String,
    pub y_label: String,
    pub series: Vec<Series>,
    /// A named level to draw across the plot, such as the context window.
    pub limit: Option<(String, f64)>,
}

#[derive(Clone, Debug)]
pub struct Series {
    pub name: String,
    /// In order of x.
    pub points: Vec<(f64, f64)>,
    /// Lines of one tone differ in their dashes. With none, a line has a colour of its own.
    pub tone: Option<Tone>,
}

impl LineChart {
    /// The chart alone, as a file.
    pub fn svg(&self) -> String {
        self.draw(LARGE).svg()
    }

    pub fn png(&self) -> Result<Vec<u8>, DrawError> {
        self.draw(LARGE).png()
    }

    /// For a phone and for a wider screen, without the title.
    pub(crate) fn inline_svgs(&self, is_alone: &bool) -> [String; 2] {
        let untitled = Self { title: String::new(), ..self.clone() };
        [SMALL, if *is_alone { WIDE } else { MEDIUM }].map(|size| untitled.draw(size).inline_svg())
    }

    /// A line's colour and dashes.
    fn stroke(&self, index: usize) -> (&'static str, &'static str) {
        let Some(tone) = self.series[index].tone else {
            return (COLOURS[index % COLOURS.len()], DASHES[index / COLOURS.len() % DASHES.len()]);
        };
        let before = self.series[..index].iter().filter(|other| other.tone == Some(tone)).count();
        (tone.colour(), DASHES[before % DASHES.len()])
    }

    pub(super) fn draw(&self, (width, height): (f64, f64)) -> Canvas {
        let mut canvas = Canvas::titled(&self.title);
        let points = || self.series.iter().flat_map(|series| &series.points);
        let levels = points().map(|point| point.1).chain(self.limit.as_ref().map(|limit| limit.1));
        let (Some(across), Some(up)) =
            (Axis::over(points().map(|point| point.0)), Axis::over(levels).map(Axis::rounded))
        else {
            canvas.text((0.0, TITLE_HEIGHT), "No run gave a figure.", Pen::TEXT);
            return canvas;
        };
        let ticks = up.ticks().into_iter().map(|tick| (tick, short(tick))).collect_vec();
        let (left, top) =
            (Pen::TEXT.widest(ticks.iter().map(|(_, label)| label)) + 10.0, TITLE_HEIGHT + 18.0);
        let x_of = |x| left + width * across.share(x);
        let y_of = |y| top + height * (1.0 - up.share(y));
        let level = |y| [(left, y_of(y)), (left + width, y_of(y))];

        canvas.text((0.0, TITLE_HEIGHT), &up.label(&self.y_label), Pen::TEXT);
        for (tick, label) in &ticks {
            canvas.path(&level(*tick), &format!(r#"stroke="{INK}" stroke-opacity="0.15""#));
            canvas.text((left - 8.0, y_of(*tick)), label, Pen::RIGHT);
        }
        let mut free_from = f64::MIN;
        for x in points().map(|point| point.0).sorted_by(f64::total_cmp).dedup() {
            let half = Pen::TEXT.width(&short(x)) / 2.0;
            if x_of(x) - half > free_from {
                canvas.text((x_of(x), top + height + 14.0), &short(x), Pen::CENTRED);
                free_from = x_of(x) + half + 4.0;
            }
        }
        canvas.text((left, top + height + 32.0), &across.label(&self.x_label), Pen::TEXT);
        if let Some((name, y)) = &self.limit {
            canvas.path(&level(*y), &format!(r#"stroke="{INK}" stroke-dasharray="8 4""#));
            canvas.text((left + 4.0, y_of(*y) - 9.0), name, Pen::TEXT);
        }

        let mut ends = Vec::new();
        for (index, series) in self.series.iter().enumerate() {
            let line = series.points.iter().map(|(x, y)| (x_of(*x), y_of(*y))).collect_vec();
            let (colour, dashes) = self.stroke(index);
            canvas.path(
                &line,
                &format!(
                    r#"fill="none" stroke="{colour}" stroke-width="2" stroke-dasharray="{dashes}""#
                ),
            );
            line.iter().for_each(|point| marker(&mut canvas, *point, index, colour));
            ends.extend(line.last().map(|end| (*end, index)));
        }
        ends.sort_by(|left, right| left.0.1.total_cmp(&right.0.1));
        let heights = apart(ends.iter().map(|((_, y), _)| *y), top + height);
        for ((end, index), y) in ends.into_iter().zip(heights) {
            let x = left + width + 20.0;
            canvas.path(&[end, (x, y)], &format!(r#"stroke="{INK}" stroke-opacity="0.3""#));
            marker(&mut canvas, (x, y), index, self.stroke(index).0);
            canvas.text((x + 8.0, y), &self.series[index].name, Pen::TEXT);
        }
        canvas
    }
}

/// A series' own shape: its number of corners and its turn differ from its neighbours'.
fn marker(canvas: &mut Canvas, (x, y): (f64, f64), index: usize, colour: &str) {
    let (corners, turn, radius) =
        [(12, 0.0, 3.8), (4, 0.125, 4.8), (3, 0.75, 5.0), (4, 0.0, 4.8), (3, 0.25, 5.0)][index % 5];
    let corner = |at: i32| {
        let (sin, cos) = (TAU * (turn + f64::from(at) / f64::from(corners))).sin_cos();
        (x + radius * cos, y + radius * sin)
    };
    canvas.path(&(0..corners).map(corner).collect_vec(), &format!(r#"fill="{colour}""#));
}

/// Moves labels, given from the top down, until none overlap or sink below `floor`.
fn apart(heights: impl Iterator<Item = f64>, floor: f64) -> Vec<f64> {
    const LINE: f64 = 14.0;
    let mut heights = heights.collect_vec();
    for at in 1..heights.len() {
        heights[at] = heights[at].max(heights[at - 1] + LINE);
    }
    let mut lowest = floor.max(TITLE_HEIGHT + LINE * heights.len() as f64);
    for height in heights.iter_mut().rev() {
        *height = height.min(lowest);
        lowest = *height - LINE;
    }
    heights
}

/// Logarithmic, unless a value is zero or the range is narrow.
#[derive(Clone, Copy, Debug)]
struct Axis {
    low: f64,
    high: f64,
    is_log: bool,
}

impl Axis {
    fn over(values: impl Iterator<Item = f64>) -> Option<Self> {
        let (low, high) =
            values.filter(|value| value.is_finite()).minmax_by(f64::total_cmp).into_option()?;
        Some(Self { low, high, is_log: low > 0.0 && high / low > 5.0 })
    }

    /// Widened to round values. A linear one starts at zero.
    fn rounded(self) -> Self {
        let round = round_values(self.high.max(1e-9) / 1e9, self.high.max(1e-9) * 10.0);
        let high = round.iter().copied().find(|value| *value >= self.high).unwrap_or(self.high);
        let low = round.iter().copied().rfind(|value| *value <= self.low).filter(|_| self.is_log);
        Self { low: low.unwrap_or(if self.is_log { self.low } else { 0.0 }), high, ..self }
    }

    fn share(self, value: f64) -> f64 {
        let [value, low, high] =
            [value, self.low, self.high].map(|value| if self.is_log { value.ln() } else { value });
        if high > low { (value - low) / (high - low) } else { 0.5 }
    }

    fn ticks(self) -> Vec<f64> {
        if !self.is_log {
            return (0..=5).map(|step| self.high * f64::from(step) / 5.0).collect();
        }
        let mut ticks = round_values(self.low, self.high);
        if ticks.len() > 9 {
            ticks.retain(|tick| (tick.log10() - tick.log10().round()).abs() < 1e-9);
        }
        ticks
    }

    fn label(self, name: &str) -> String {
        format!("{name}{}", if self.is_log { " (log scale)" } else { "" })
    }
}

/// 1, 2, 5, 10, 20 and so on, within the bounds.
fn round_values(low: f64, high: f64) -> Vec<f64> {
    let powers = low.log10().floor() as i32..=high.log10().ceil() as i32;
    let values = powers.flat_map(|power| [1.0, 2.0, 5.0].map(|lead| lead * 10_f64.powi(power)));
    values.filter(|value| (low * 0.999..=high * 1.001).contains(value)).collect()
}

/// `0.005`, `20`, `50k`, `2M`.
fn short(value: f64) -> String {
    let (value, unit) = match value {
        1e6.. => (value / 1e6, "M"),
        1e4.. => (value / 1e3, "k"),
        _ => (value, ""),
    };
    format!("{}{unit}", (value * 1e8).round() / 1e8)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn chart(points: &[(f64, f64)]) -> LineChart {
        let series =
            vec![Series { name: "<a & b>".to_owned(), points: points.to_vec(), tone: None }];
        LineChart { series, ..LineChart::default() }
    }

    #[test]
    fn any_points_can_be_drawn() {
        for points in
            [&[][..], &[(1.0, 1.0)], &[(0.0, 0.0), (50.0, 0.0)], &[(1.0, 1e-5), (500.0, 3e7)]]
        {
            let svg = chart(points).svg();
            assert!(!svg.contains("NaN") && !svg.contains("inf") && !svg.contains("<a &"), "{svg}");
        }
        assert!(chart(&[(1.0, 2.0), (5.0, 9.0)]).png().unwrap().starts_with(b"\x89PNG"));
    }

    #[test]
    fn labels_never_overlap() {
        assert_eq!(
            apart([100.0, 195.0, 196.0, 200.0].into_iter(), 200.0),
            [100.0, 172.0, 186.0, 200.0]
        );
    }
}
