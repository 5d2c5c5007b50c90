//! The ranking's bars, and the bill's stacked bars.

use strum::VariantArray;
use toolcost_analysis::grade::BillPart;

use super::canvas::{Canvas, INK, Pen, TITLE_HEIGHT};
use super::heat::ROW_HEIGHT;
use super::tone::Tone;
use crate::number::percent;

const BAR_HEIGHT: f64 = ROW_HEIGHT - 6.0;

#[derive(Clone, Debug)]
pub struct BarChart {
    pub title: String,
    pub bars: Vec<Bar>,
}

#[derive(Clone, Debug)]
pub struct Bar {
    pub label: String,
    /// Blank if the label is the id.
    pub id: String,
    /// What the label stands for.
    pub hint: String,
    pub value: Option<f64>,
    pub interval: Option<(f64, f64)>,
    /// The value as it is written.
    pub text: String,
    /// Against the baseline, such as `55% less`.
    pub change: String,
    /// What it cannot do, or got wrong.
    pub note: String,
    pub tone: Tone,
    /// For a cell that cannot win.
    pub is_muted: bool,
}

impl BarChart {
    pub(crate) fn percent_of_width(&self, value: f64) -> f64 {
        100.0 * self.reach(value)
    }

    /// A bar's length in a terminal, where the longest has so many cells.
    pub(crate) fn cells_of(&self, value: f64, longest: usize) -> usize {
        ((self.reach(value) * longest as f64).round() as usize).max(1)
    }

    pub(crate) fn percent_between(&self, low: f64, high: f64) -> f64 {
        self.percent_of_width(high - low)
    }

    /// Those that need a key: none if all bars have the same.
    pub(crate) fn tones(&self) -> Vec<Tone> {
        let used = Tone::VARIANTS
            .iter()
            .copied()
            .filter(|tone| self.bars.iter().any(|bar| bar.tone == *tone));
        Some(used.collect::<Vec<_>>()).filter(|tones| tones.len() > 1).unwrap_or_default()
    }

    /// A value as a share of the longest bar. Bars start at zero.
    pub fn reach(&self, value: f64) -> f64 {
        let ends =
            self.bars.iter().filter_map(|bar| bar.interval.map(|(_, high)| high).or(bar.value));
        value / ends.fold(f64::MIN_POSITIVE, f64::max)
    }

    pub(super) fn draw(&self) -> Canvas {
        const LENGTH: f64 = 300.0;
        let mut canvas = Canvas::titled(&self.title);
        let ids = Pen::TEXT.widest(self.bars.iter().map(|bar| &bar.label)) + 8.0;
        let left = ids + Pen::SMALL.widest(self.bars.iter().map(|bar| &bar.id)) + 8.0;
        let changes =
            left + LENGTH + Pen::TITLE.widest(self.bars.iter().map(|bar| &bar.text)) + 16.0;
        let notes = changes + Pen::TEXT.widest(self.bars.iter().map(|bar| &bar.change)) + 12.0;
        let soft = Pen { colour: "#57606a", ..Pen::SMALL };
        let along = |value| left + LENGTH * self.reach(value);
        for (row, bar) in self.bars.iter().enumerate() {
            let middle = TITLE_HEIGHT + (row as f64 + 0.5) * ROW_HEIGHT;
            canvas.text((0.0, middle), &bar.label, Pen::TEXT);
            canvas.text((ids, middle), &bar.id, soft);
            canvas.text((changes, middle), &bar.change, Pen::TEXT);
            canvas.text((notes, middle), &bar.note, soft);
            let Some(value) = bar.value else { continue };
            let colour = if bar.is_muted { "#b4bac2" } else { bar.tone.colour() };
            canvas.rectangle(
                (left, middle - BAR_HEIGHT / 2.0),
                ((along(value) - left).max(1.0), BAR_HEIGHT),
                colour,
            );
            if let Some((low, high)) = bar.interval {
                canvas.rectangle(
                    (along(low), middle - 1.0),
                    ((along(high) - along(low)).max(1.0), 2.0),
                    INK,
                );
            }
            let end = along(bar.interval.map_or(value, |(_, high)| high.max(value)));
            canvas.text((end + 5.0, middle), &bar.text, Pen { size: 12.0, ..Pen::TITLE });
        }
        let (mut x, y) = (left, canvas.height + 18.0);
        for tone in self.tones() {
            canvas.rectangle((x, y - 5.0), (10.0, 10.0), tone.colour());
            canvas.text((x + 15.0, y), tone.name(), Pen::TEXT);
            x += Pen::TEXT.width(tone.name()) + 34.0;
        }
        canvas
    }
}

#[derive(Clone, Debug)]
pub struct StackChart {
    pub title: String,
    pub parts: Vec<BillPart>,
    pub stacks: Vec<Stack>,
}

#[derive(Clone, Debug)]
pub struct Stack {
    pub label: String,
    pub shares: Vec<(BillPart, f64)>,
    pub note: String,
}

impl Stack {
    /// CSS leaves a bar short if its parts' factors add up to less than 1.
    pub(crate) fn flex_grow(share: f64) -> f64 {
        1000.0 * share
    }

    /// Each part with its share of the bar's length. A tokenizer that counts fewer tokens than
    /// ours makes the framing negative, which a bar cannot show.
    pub(crate) fn lengths(&self) -> Vec<(BillPart, f64)> {
        let shown = || self.shares.iter().filter(|(_, share)| *share > 0.0);
        let total: f64 = shown().map(|(_, share)| share).sum();
        shown().map(|(part, share)| (*part, share / total)).collect()
    }
}

/// A part's letter and its colour, on which dark text can be read.
pub(crate) fn part_style(part: BillPart) -> (char, &'static str) {
    match part {
        BillPart::Definitions => ('T', "#9db4e8"),
        BillPart::Prompt => ('P', "#d5d9de"),
        BillPart::Discovery => ('D', "#f0e442"),
        BillPart::Answer => ('A', "#2fbf96"),
        BillPart::Evidence => ('K', "#8fd0f5"),
        BillPart::Unused => ('U', "#f2777a"),
        BillPart::Errors => ('E', "#e0b040"),
        BillPart::PlainText => ('X', "#cbb58f"),
        BillPart::Own => ('O', "#e5a9cb"),
        BillPart::Framing => ('F', "#a3abb5"),
        BillPart::Earlier => ('R', "#b5cf6b"),
    }
}

impl StackChart {
    pub(super) fn draw(&self) -> Canvas {
        const LENGTH: f64 = 1080.0;
        let mut canvas = Canvas::titled(&self.title);
        let left = Pen::TEXT.widest(self.stacks.iter().map(|stack| &stack.label)) + 8.0;
        let mut x = left;
        for part in &self.parts {
            let (letter, colour) = part_style(*part);
            canvas.rectangle((x, TITLE_HEIGHT), (BAR_HEIGHT, BAR_HEIGHT), colour);
            let middle = TITLE_HEIGHT + BAR_HEIGHT / 2.0;
            canvas.text((x + BAR_HEIGHT / 2.0, middle), &letter.to_string(), Pen::CENTRED);
            canvas.text((x + BAR_HEIGHT + 4.0, middle), &part.to_string(), Pen::TEXT);
            x += BAR_HEIGHT + 16.0 + Pen::TEXT.width(&part.to_string());
        }
        for (row, stack) in self.stacks.iter().enumerate() {
            let middle = TITLE_HEIGHT + 28.0 + (row as f64 + 0.5) * ROW_HEIGHT;
            canvas.text((0.0, middle), &stack.label, Pen::TEXT);
            canvas.text((left + LENGTH + 8.0, middle), &stack.note, Pen::TEXT);
            let mut x = left;
            for (part, share) in stack.lengths() {
                let (letter, colour) = part_style(part);
                let width = share * LENGTH;
                canvas.rectangle(
                    (x, middle - BAR_HEIGHT / 2.0),
                    ((width - 1.0).max(0.5), BAR_HEIGHT),
                    colour,
                );
                let labels = [format!("{letter} {}", percent(share)), letter.to_string()];
                if let Some(label) =
                    labels.iter().find(|label| Pen::TEXT.width(label) + 2.0 < width)
                {
                    canvas.text((x + width / 2.0, middle), label, Pen::CENTRED);
                }
                x += width;
            }
        }
        canvas
    }
}
