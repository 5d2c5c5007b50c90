//! Messages as lines of a stream.

use std::io;

use futures::{Stream, StreamExt, future, stream};
use tokio::io::{AsyncRead, AsyncWrite, AsyncWriteExt};
use tokio::sync::mpsc;
use tokio_util::codec::{AnyDelimiterCodec, FramedRead};

use super::message::{MAX_MESSAGE_BYTES, each_message};

pub(super) fn read_lines(input: impl AsyncRead) -> impl Stream<Item = String> {
    let codec = AnyDelimiterCodec::new_with_max_length(vec![b'\n'], Vec::new(), MAX_MESSAGE_BYTES);
    let lines = FramedRead::with_capacity(input, codec, 128 << 10).filter_map(|line| {
        let limit = MAX_MESSAGE_BYTES >> 20;
        future::ready(
            line.inspect_err(|_| {
                tracing::warn!("a message cannot be read, or is over the limit of {limit} MiB")
            })
            .ok(),
        )
    });
    lines.flat_map(|line| stream::iter(each_message(&String::from_utf8_lossy(&line))))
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
