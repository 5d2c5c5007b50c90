//! The ranking's bars, and the bill's stacked bars.

use toolcost_analysis::grade::BillPart;

use super::canvas::{Canvas, INK, Pen, TITLE_HEIGHT};
use super::heat::ROW_HEIGHT;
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
    pub note: String,
    /// For a cell that cannot win.
    pub is_muted: bool,
}

impl BarChart {
    pub(crate) fn percent_of_width(&self, value: f64) -> f64 {
        100.0 * self.reach(value)
    }

    pub(crate) fn percent_between(&self, low: f64, high: f64) -> f64 {
        self.percent_of_width(high - low)
    }

    /// A value as a share of the longest bar. Bars start at zero.
    pub fn reach(&self, value: f64) -> f64 {
        let ends =
            self.bars.iter().filter_map(|bar| bar.interval.map(|(_, high)| high).or(bar.value));
        value / ends.fold(f64::MIN_POSITIVE, f64::max)
    }

    pub(super) fn draw(&self) -> Canvas {
        const LENGTH: f64 = 170.0;
        let mut canvas = Canvas::titled(&self.title);
        let ids = Pen::TEXT.widest(self.bars.iter().map(|bar| &bar.label)) + 8.0;
        let left = ids + Pen::SMALL.widest(self.bars.iter().map(|bar| &bar.id)) + 8.0;
        let notes = left + LENGTH + Pen::TEXT.widest(self.bars.iter().map(|bar| &bar.text)) + 16.0;
        let along = |value| left + LENGTH * self.reach(value);
        for (row, bar) in self.bars.iter().enumerate() {
            let middle = TITLE_HEIGHT + (row as f64 + 0.5) * ROW_HEIGHT;
            canvas.text((0.0, middle), &bar.label, Pen::TEXT);
            canvas.text((ids, middle), &bar.id, Pen { colour: "#57606a", ..Pen::SMALL });
            canvas.text((notes, middle), &bar.note, Pen::TEXT);
            let Some(value) = bar.value else { continue };
            let colour = if bar.is_muted { "#b4bac2" } else { "#3d8fc7" };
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
            canvas.text((end + 5.0, middle), &bar.text, Pen::TEXT);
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
        BillPart::Definitions => ('T', "#b9a6e0"),
        BillPart::Prompt => ('P', "#d5d9de"),
        BillPart::Discovery => ('D', "#f0e442"),
        BillPart::Answer => ('A', "#2fbf96"),
        BillPart::Evidence => ('K', "#8fd0f5"),
        BillPart::Unused => ('U', "#eda12a"),
        BillPart::Errors => ('E', "#f0784a"),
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
