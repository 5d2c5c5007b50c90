//! A drawing in SVG that grows to hold what is put on it.

use askama::filters::{Html, escape};
use resvg::tiny_skia;
use resvg::usvg::{self, Font, FontData, FontKey};

use crate::text::plain;

/// The colour of text, which a page in dark mode changes.
pub(super) const INK: &str = "currentColor";
pub(super) const TITLE_HEIGHT: f64 = 30.0;
const TEXT_SIZE: f64 = 12.0;

#[derive(Debug, thiserror::Error)]
pub enum DrawError {
    #[error(transparent)]
    Svg(#[from] usvg::Error),
    #[error("the picture is empty or too large")]
    Size,
    #[error(transparent)]
    Encode(Box<dyn std::error::Error + Send + Sync>),
}

/// Bundled, so that a picture is the same on a machine with no fonts.
struct Fonts;

impl usvg::FontResolver for Fonts {
    fn select_font(&self, font: &Font) -> Option<FontKey> {
        Some(FontKey((font.weight() > 500).into()))
    }

    fn select_fallback(&self, _: char, _: &Font, _: &[FontKey]) -> Option<FontKey> {
        None
    }

    fn load(&self, key: FontKey) -> Option<FontData> {
        let file: &[u8] = match key {
            FontKey(0) => include_bytes!("../../assets/fonts/DejaVuSans.ttf"),
            _ => include_bytes!("../../assets/fonts/DejaVuSans-Bold.ttf"),
        };
        Some(FontData::new(file, 0))
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Canvas {
    body: String,
    pub(super) width: f64,
    pub(super) height: f64,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Anchor {
    Start,
    Middle,
    End,
}

/// How text is set.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pen<'a> {
    pub(super) size: f64,
    pub(super) is_bold: bool,
    pub(super) colour: &'a str,
    pub(super) anchor: Anchor,
}

impl Pen<'_> {
    pub(super) const TEXT: Self =
        Self { size: TEXT_SIZE, is_bold: false, colour: INK, anchor: Anchor::Start };
    pub(super) const CENTRED: Self = Self { anchor: Anchor::Middle, ..Self::TEXT };
    pub(super) const RIGHT: Self = Self { anchor: Anchor::End, ..Self::TEXT };
    pub(super) const SMALL: Self = Self { size: 11.0, ..Self::TEXT };
    pub(super) const TITLE: Self = Self { size: 13.0, is_bold: true, ..Self::TEXT };

    /// About how wide a text is, erring on the wide side.
    pub(super) fn width(self, text: &str) -> f64 {
        let em = |c: char| match c {
            ' ' | '.' | ',' | ':' | ';' | '-' | '/' | '(' | ')' | '\'' | 'f' | 'i' | 'j' | 'l'
            | 'r' | 't' => 0.38,
            'a'..='z' | '0'..='9' if c != 'm' && c != 'w' => 0.64,
            _ => 0.88,
        };
        text.chars().map(em).sum::<f64>() * self.size * if self.is_bold { 1.14 } else { 1.0 }
    }

    pub(super) fn widest<'t>(self, texts: impl IntoIterator<Item = &'t String>) -> f64 {
        texts.into_iter().map(|text| self.width(text)).fold(0.0, f64::max)
    }
}

impl Canvas {
    pub(super) fn titled(title: &str) -> Self {
        let mut canvas = Self::default();
        canvas.text((0.0, 10.0), title, Pen::TITLE);
        canvas
    }

    /// Sets a line of text whose middle is at the height given.
    pub(super) fn text(&mut self, (x, y): (f64, f64), text: &str, pen: Pen) {
        let (anchor, overhang) = match pen.anchor {
            Anchor::Start => ("start", 1.0),
            Anchor::Middle => ("middle", 0.5),
            Anchor::End => ("end", 0.0),
        };
        let Ok(safe) = escape(plain(text), Html);
        let weight = if pen.is_bold { " font-weight=\"bold\"" } else { "" };
        let (size, colour, baseline) = (pen.size, pen.colour, y + 0.35 * pen.size);
        self.add(
            &format!(r#"<text x="{x:.1}" y="{baseline:.1}" font-size="{size}" fill="{colour}" text-anchor="{anchor}"{weight}>{safe}</text>"#),
            (x + overhang * pen.width(text), y + 0.7 * size),
        );
    }

    pub(super) fn rectangle(
        &mut self,
        (x, y): (f64, f64),
        (width, height): (f64, f64),
        fill: &str,
    ) {
        let shape = format!(
            r#"<rect x="{x:.1}" y="{y:.1}" width="{width:.1}" height="{height:.1}" fill="{fill}"/>"#
        );
        self.add(&shape, (x + width, y + height));
    }

    /// `style` is SVG attributes: a stroke for a line, or a fill for a closed shape.
    pub(super) fn path(&mut self, points: &[(f64, f64)], style: &str) {
        let list: Vec<_> = points.iter().map(|(x, y)| format!("{x:.1},{y:.1}")).collect();
        let corner =
            points.iter().fold((0.0, 0.0), |(right, bottom), (x, y)| (x.max(right), y.max(bottom)));
        self.add(&format!(r#"<polyline points="{}" {style}/>"#, list.join(" ")), corner);
    }

    pub(super) fn place(&mut self, (x, y): (f64, f64), other: &Self) {
        let group = format!(r#"<g transform="translate({x:.1} {y:.1})">{}</g>"#, other.body);
        self.add(&group, (x + other.width, y + other.height));
    }

    /// For a page, whose colours and font it takes.
    pub(super) fn inline_svg(&self) -> String {
        format!(
            r#"<svg viewBox="0 0 {:.0} {:.0}" aria-hidden="true">{}</svg>"#,
            self.width.ceil(),
            self.height.ceil(),
            self.body
        )
    }

    /// A file of its own, dark on white, with a margin.
    pub(super) fn svg(&self) -> String {
        const MARGIN: f64 = 20.0;
        let [width, height] = [self.width, self.height].map(|side| (side + 2.0 * MARGIN).ceil());
        format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" font-family="DejaVu Sans, Verdana, sans-serif" color="#1b1f24"><rect width="100%" height="100%" fill="#fff"/><g transform="translate({MARGIN} {MARGIN})">{}</g></svg>"##,
            self.body,
        )
    }

    pub(super) fn png(&self) -> Result<Vec<u8>, DrawError> {
        const SHARP: f32 = 1.5;
        const MOST_PIXELS: f32 = 24e6;
        let resolvers = usvg::Resolvers { font: &Fonts, ..usvg::Resolvers::default() };
        let tree = usvg::Tree::from_str(&self.svg(), &usvg::Options::default(), &resolvers)?;
        let scale = SHARP.min((MOST_PIXELS / (tree.size().width() * tree.size().height())).sqrt());
        let size = tree.size().to_int_size().scale_by(scale).ok_or(DrawError::Size)?;
        let mut pixels =
            tiny_skia::Pixmap::new(size.width(), size.height()).ok_or(DrawError::Size)?;
        resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixels.as_mut());
        pixels.encode_png().map_err(|cause| DrawError::Encode(cause.into()))
    }

    fn add(&mut self, element: &str, (right, bottom): (f64, f64)) {
        self.body.push_str(element);
        self.width = self.width.max(right);
        self.height = self.height.max(bottom);
    }
}
