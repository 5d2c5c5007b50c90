//! A table whose tiles are shaded from green, for less, to red, for more.

use super::canvas::{Canvas, Pen, TITLE_HEIGHT};

pub(super) const ROW_HEIGHT: f64 = 23.0;
/// A column's name is set in lines of about so many letters.
const HEAD_LETTERS: usize = 11;
const HEAD_LINE: f64 = 15.0;

#[derive(Clone, Debug)]
pub struct HeatMap {
    pub title: String,
    /// How to read the colours.
    pub key: String,
    pub columns: Vec<String>,
    pub rows: Vec<(String, Vec<Tile>)>,
}

#[derive(Clone, Debug)]
pub struct Tile {
    pub text: String,
    /// From -1 to 1.
    pub shade: Option<f64>,
    /// The ids of the cell and task whose runs it stands for.
    pub opens: Option<(String, String)>,
}

impl Tile {
    /// The shade of a ratio to the baseline.
    pub(crate) fn shade_of(ratio: f64) -> f64 {
        /// A ratio of 1 to this has the deepest colour.
        const FULL_SHADE: f64 = 50.0;
        ratio.log(FULL_SHADE)
    }

    /// A see-through colour, so that it suits a light page and a dark one.
    pub fn colour(&self) -> String {
        let shade = self.shade.unwrap_or(0.0).clamp(-1.0, 1.0);
        let hue = if shade < 0.0 { "26,150,110" } else { "226,70,74" };
        format!("rgba({hue},{:.2})", 0.72 * shade.abs().powf(0.8))
    }
}

impl HeatMap {
    pub(crate) fn opens_runs(&self) -> bool {
        self.rows.iter().flat_map(|(_, tiles)| tiles).any(|tile| tile.opens.is_some())
    }

    pub(super) fn draw(&self) -> Canvas {
        let mut canvas = Canvas::titled(&self.title);
        let options = textwrap::Options::new(HEAD_LETTERS).break_words(false);
        let lines = |name: &String| -> Vec<String> {
            textwrap::wrap(name, &options).into_iter().map(String::from).collect()
        };
        let heads: Vec<_> = self.columns.iter().map(lines).collect();
        let top = TITLE_HEIGHT + HEAD_LINE * heads.iter().map(Vec::len).max().unwrap_or(1) as f64;
        let middle = |row: usize| top + (row as f64 + 0.5) * ROW_HEIGHT;
        for (row, (label, _)) in self.rows.iter().enumerate() {
            canvas.text((0.0, middle(row)), label, Pen::TEXT);
        }
        let mut x = Pen::TEXT.widest(self.rows.iter().map(|(label, _)| label)) + 8.0;
        for (column, head) in heads.iter().enumerate() {
            let tiles = || self.rows.iter().map(|(_, tiles)| &tiles[column]);
            let width =
                Pen::TEXT.widest(tiles().map(|tile| &tile.text).chain(head)).max(44.0) + 8.0;
            for (above, line) in head.iter().rev().enumerate() {
                let y = top - HEAD_LINE * (above as f64 + 0.6);
                canvas.text((x + width / 2.0, y), line, Pen::CENTRED);
            }
            for (row, tile) in tiles().enumerate() {
                canvas.rectangle(
                    (x, middle(row) - ROW_HEIGHT / 2.0),
                    (width - 1.0, ROW_HEIGHT - 1.0),
                    &tile.colour(),
                );
                canvas.text((x + width / 2.0, middle(row)), &tile.text, Pen::CENTRED);
            }
            x += width;
        }
        canvas.text((0.0, middle(self.rows.len())), &self.key, Pen::TEXT);
        canvas
    }
}
