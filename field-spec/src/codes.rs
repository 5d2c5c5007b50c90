//! Closed sets of codes, and reference data.

/// A closed set of codes.
#[derive(Debug)]
pub struct Enumeration {
    /// The type's name.
    pub name: &'static str,
    /// What the codes classify.
    pub description: &'static str,
    /// Each code with its description.
    pub values: &'static [(&'static str, &'static str)],
}

impl Enumeration {
    /// The codes.
    pub fn codes(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.values.iter().map(|(code, _)| *code)
    }

    /// A code's description, or `None` for a code outside the set.
    pub fn describe(&self, code: &str) -> Option<&'static str> {
        self.values.iter().find(|(known, _)| *known == code).map(|(_, description)| *description)
    }
}

/// Reference data, such as airports, that records name by code.
#[derive(Debug)]
pub struct Lookup {
    /// The type's name.
    pub name: &'static str,
    /// What a row is.
    pub description: &'static str,
    /// Each column's name and description. The first is the code.
    pub columns: &'static [(&'static str, &'static str)],
    /// One text per column.
    pub rows: &'static [&'static [&'static str]],
}

impl Lookup {
    /// The row with this code.
    pub fn row(&self, code: &str) -> Option<&'static [&'static str]> {
        self.rows.iter().copied().find(|row| row.first() == Some(&code))
    }

    /// One column of the row with this code.
    pub fn cell(&self, code: &str, column: &str) -> Option<&'static str> {
        let column = self.columns.iter().position(|(name, _)| *name == column)?;
        self.row(code)?.get(column).copied()
    }
}
