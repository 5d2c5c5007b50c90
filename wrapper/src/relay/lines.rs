//! Messages as lines of a stream.

use std::io;

use futures::{Stream, stream};
use serde_json::Value;
use tokio::io::{AsyncBufReadExt, AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt, BufReader};
use tokio::sync::mpsc;

use super::message::{INTERNAL_ERROR, error};

/// More than JavaScript's longest string, so no agent could have read such a line.
const MAX_LINE_BYTES: u64 = 512 << 20;

/// Each line as it came, without its line feed. An error stands for one that is too long.
pub(super) fn read_lines(input: impl AsyncRead + Unpin) -> impl Stream<Item = String> {
    stream::unfold(BufReader::with_capacity(128 << 10, input), async |mut input| {
        let (mut line, mut is_too_long) = (Vec::new(), false);
        loop {
            let length =
                (&mut input).take(MAX_LINE_BYTES).read_until(b'\n', &mut line).await.ok()?;
            if line.pop_if(|last| *last == b'\n').is_some()
                || (1..MAX_LINE_BYTES).contains(&(length as u64))
            {
                break;
            } else if length == 0 {
                return None;
            }
            (line, is_too_long) = (Vec::new(), true);
        }
        let line = if is_too_long {
            let cause = format!("a message is over the limit of {} MiB", MAX_LINE_BYTES >> 20);
            tracing::warn!("{cause}");
            error(&Value::Null, INTERNAL_ERROR, &cause)
        } else {
            String::from_utf8_lossy(&line).into_owned()
        };
        Some((line, input))
    })
}

pub(super) async fn write_lines(
    mut lines: mpsc::Receiver<String>,
    mut stream: impl AsyncWrite + Unpin,
) -> io::Result<()> {
    while let Some(line) = lines.recv().await {
        stream.write_all((line + "\n").as_bytes()).await?;
        stream.flush().await?;
    }
    Ok(())
}
