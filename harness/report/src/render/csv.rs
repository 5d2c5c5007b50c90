//! `raw.csv` and `summary.csv`.

use std::io::Write;

use toolcost_analysis::metrics::{ColumnValue, Columns};

use crate::number::nine_decimals;
use crate::text::plain;

/// The first line's names are the header.
pub fn csv(lines: impl Iterator<Item = Columns>) -> Result<Vec<u8>, csv::Error> {
    let mut bytes = Vec::new();
    write_csv(lines, &mut bytes)?;
    Ok(bytes)
}

pub fn write_csv(
    lines: impl Iterator<Item = Columns>,
    out: &mut dyn Write,
) -> Result<(), csv::Error> {
    let mut writer = csv::Writer::from_writer(out);
    for (at, line) in lines.enumerate() {
        if at == 0 {
            writer.write_record(line.iter().map(|(name, _)| name))?;
        }
        writer.write_record(line.iter().map(|(_, value)| text(value)))?;
    }
    Ok(writer.flush()?)
}

fn text(value: &ColumnValue) -> String {
    match value {
        ColumnValue::Unknown => String::new(),
        // A spreadsheet runs what begins like a formula, unless a quote comes first.
        ColumnValue::Text(text) if text.trim_start().starts_with(['=', '+', '-', '@']) => {
            format!("'{}", plain(text))
        }
        ColumnValue::Text(text) => plain(text),
        ColumnValue::Integer(number) => number.to_string(),
        ColumnValue::Real(number) => nine_decimals(*number),
    }
}
