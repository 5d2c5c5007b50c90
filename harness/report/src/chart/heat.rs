//! A table whose tiles are shaded from blue, for less, to orange, for more.

use super::canvas::{Canvas, Pen, TITLE_HEIGHT};

pub(super) const ROW_HEIGHT: f64 = 23.0;
pub(super) const HEAD_HEIGHT: f64 = 18.0;

#[derive(Clone, Debug)]
pub struct HeatMap {
    pub title: String,
    /// How to read the colours.
    pub key: String,
    pub columns: Vec<String>,
    pub rows: Vec<(String, Vec<Tile>)>,
    /// Whether rows are cells and columns tasks, so that a tile stands for some runs.
    pub opens_runs: bool,
}

#[derive(Clone, Debug)]
pub struct Tile {
    pub text: String,
    /// From -1 to 1.
    pub shade: Option<f64>,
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
        let hue = if shade < 0.0 { "31,134,208" } else { "230,126,0" };
        format!("rgba({hue},{:.2})", 0.72 * shade.abs().powf(0.8))
    }
}

impl HeatMap {
    pub(super) fn draw(&self) -> Canvas {
        let mut canvas = Canvas::titled(&self.title);
        let top = TITLE_HEIGHT + HEAD_HEIGHT;
        let middle = |row: usize| top + (row as f64 + 0.5) * ROW_HEIGHT;
        for (row, (label, _)) in self.rows.iter().enumerate() {
            canvas.text((0.0, middle(row)), label, Pen::TEXT);
        }
        let mut x = Pen::TEXT.widest(self.rows.iter().map(|(label, _)| label)) + 8.0;
        for (column, name) in self.columns.iter().enumerate() {
            let tiles = || self.rows.iter().map(|(_, tiles)| &tiles[column]);
            let width =
                Pen::TEXT.widest(tiles().map(|tile| &tile.text).chain([name])).max(44.0) + 8.0;
            canvas.text((x + width / 2.0, top - HEAD_HEIGHT / 2.0), name, Pen::CENTRED);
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
