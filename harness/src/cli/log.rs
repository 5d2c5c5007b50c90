//! Shows what the libraries log, on standard error.

use std::fmt;

use tracing::{Event, Level, Subscriber};
use tracing_subscriber::filter::Targets;
use tracing_subscriber::fmt::format::Writer;
use tracing_subscriber::fmt::{FmtContext, FormatEvent, FormatFields};
use tracing_subscriber::prelude::*;
use tracing_subscriber::registry::LookupSpan;

use super::notice::as_text;

pub(super) fn show_notices() {
    let lines = tracing_subscriber::fmt::layer().event_format(Notice).with_writer(std::io::stderr);
    let ours = Targets::new().with_target("toolcost", Level::INFO);
    tracing_subscriber::registry().with(lines).with(ours).init();
}

/// The message alone, after `warning:` if it is one.
struct Notice;

impl<S, N> FormatEvent<S, N> for Notice
where
    S: Subscriber + for<'a> LookupSpan<'a>,
    N: for<'a> FormatFields<'a> + 'static,
{
    fn format_event(
        &self,
        context: &FmtContext<'_, S, N>,
        mut line: Writer<'_>,
        event: &Event<'_>,
    ) -> fmt::Result {
        if *event.metadata().level() == Level::WARN {
            line.write_str("warning: ")?;
        }
        let mut message = String::new();
        context.format_fields(Writer::new(&mut message), event)?;
        writeln!(line, "{}", as_text(&message))
    }
}
