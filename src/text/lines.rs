//! Reads text from files and pipes, however an editor or a shell saved it.

use std::{
    io::{self, BufRead, BufReader, Read},
    path::Path,
};

use encoding_rs_io::DecodeReaderBytesBuilder;

const MAX_LINE_BYTES: usize = 1 << 20;
/// The most text that is read from a log or a batch.
pub const MAX_STREAM_BYTES: u64 = 1 << 30;

/// Wraps a reader so that it yields UTF-8. The source is UTF-8, or UTF-16 if it starts with a byte-order mark.
pub fn decode<R: Read>(source: R) -> impl Read + use<R> {
    DecodeReaderBytesBuilder::new().strip_bom(true).utf8_passthru(true).build(source)
}

/// Does the same as [`decode`] for bytes in memory.
pub fn decode_all(bytes: &[u8]) -> Vec<u8> {
    let mut decoded = Vec::with_capacity(bytes.len());
    decode(bytes).read_to_end(&mut decoded).expect("reading from memory does not fail");
    decoded
}

/// Why text could not be read.
#[derive(Debug, thiserror::Error)]
pub enum LineError {
    #[error("line {0} is longer than 1 MiB")]
    TooLong(usize),
    #[error("it is larger than 1 GiB")]
    TooMuchText,
    #[error("it is not a file of at most {} KiB", .max_bytes >> 10)]
    NotASmallFile { max_bytes: u64 },
    #[error(transparent)]
    Unreadable(#[from] io::Error),
}

/// Reads a whole text file, and turns its line ends into LF.
pub fn read_text(path: &Path, max_bytes: u64) -> Result<String, LineError> {
    let metadata = std::fs::metadata(path)?;
    if !metadata.is_file() || metadata.len() > max_bytes {
        return Err(LineError::NotASmallFile { max_bytes });
    }
    Ok(to_text(&std::fs::read(path)?))
}

/// Turns the content of a file into text whose line ends are LF.
pub fn to_text(bytes: &[u8]) -> String {
    let text =
        String::from_utf8_lossy(&decode_all(bytes)).replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n");
    text.trim_end_matches('\x1a').to_owned()
}

/// Yields each line, trimmed, with its number. A line ends at LF, CR LF, CR CR LF or a lone CR,
/// and bytes that are not text become U+FFFD. After [`LineError::TooLong`], reading goes on with the next line.
pub struct Lines {
    source: Box<dyn BufRead + Send>,
    number: usize,
    after_return: bool,
    /// Whether the rest of a line that was too long has still to be skipped.
    is_in_long_line: bool,
    bytes_left: u64,
}

impl Lines {
    /// Reads UTF-8, or UTF-16 when a byte-order mark says so, up to [`MAX_STREAM_BYTES`].
    pub fn decoding(source: impl Read + Send + 'static) -> Self {
        Self { bytes_left: MAX_STREAM_BYTES, ..Self::utf8(decode(source)) }
    }

    /// Reads UTF-8 only. Use it for interactive input, where waiting for a byte-order mark would delay a short line.
    pub fn utf8(source: impl Read + Send + 'static) -> Self {
        Self {
            source: Box::new(BufReader::new(source)),
            number: 0,
            after_return: false,
            is_in_long_line: false,
            bytes_left: u64::MAX,
        }
    }

    fn read_line(&mut self) -> Result<Option<Vec<u8>>, LineError> {
        let mut line = Vec::new();
        loop {
            let buffer = match self.source.fill_buf() {
                Ok([]) => return Ok((!line.is_empty()).then_some(line)),
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                other => other?,
            };
            let length = buffer.iter().position(|byte| matches!(byte, b'\r' | b'\n')).unwrap_or(buffer.len());
            let (text, end) = (&buffer[..length], buffer.get(length).copied());
            line.extend_from_slice(if self.is_in_long_line { &[] } else { text });
            let is_rest_of_line_end = length == 0 && self.after_return;
            let used = length + usize::from(end.is_some());
            self.source.consume(used);
            self.bytes_left = self.bytes_left.checked_sub(used as u64).ok_or(LineError::TooMuchText)?;
            self.after_return = end == Some(b'\r');
            if line.len() > MAX_LINE_BYTES {
                self.is_in_long_line = end.is_none();
                return Err(LineError::TooLong(self.number));
            } else if end.is_some() && !is_rest_of_line_end && !std::mem::take(&mut self.is_in_long_line) {
                return Ok(Some(line));
            }
        }
    }
}

/// Trims a line from a line editor, and applies the same length limit as [`Lines`].
pub fn check_typed_line(number: usize, line: &str) -> Result<String, LineError> {
    if line.len() > MAX_LINE_BYTES { Err(LineError::TooLong(number)) } else { Ok(line.trim().to_owned()) }
}

impl Iterator for Lines {
    type Item = Result<(usize, String), LineError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.number += 1;
        // Joined files carry byte-order marks in the middle; DOS files end in Ctrl-Z.
        let is_padding = |c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\x1a');
        let line = self.read_line().transpose()?;
        Some(line.map(|line| (self.number, String::from_utf8_lossy(&line).trim_matches(is_padding).to_owned())))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(bytes: Vec<u8>) -> Vec<(usize, String)> {
        Lines::decoding(io::Cursor::new(bytes)).map(Result::unwrap).collect()
    }

    #[test]
    fn every_way_of_saving_reads_alike() {
        let expected = vec![(1, "é 1".to_owned()), (2, "two".to_owned())];
        for text in ["é 1\ntwo", "\u{feff}é 1\r\ntwo\r\n", "é 1\r\r\n\ttwo \n", "é 1\rtwo\r"] {
            assert_eq!(read(text.into()), expected, "{text:?}");
        }
        let utf16 = "\u{feff}é 1\r\ntwo\r\n".encode_utf16();
        assert_eq!(read(utf16.clone().flat_map(u16::to_le_bytes).collect()), expected);
        assert_eq!(read(utf16.flat_map(u16::to_be_bytes).collect()), expected);
    }

    #[test]
    fn blank_lines_keep_their_numbers() {
        assert_eq!(read("a\r\n\r\nb".into())[2], (3, "b".to_owned()));
    }

    #[test]
    fn a_typed_line_has_the_same_limit() {
        let longest = "a".repeat(MAX_LINE_BYTES);
        assert_eq!(check_typed_line(3, &longest).unwrap(), longest);
        assert!(matches!(check_typed_line(3, &(longest + "a")), Err(LineError::TooLong(3))));
    }

    #[test]
    fn a_line_that_is_too_long_costs_only_itself() {
        for excess in [1, 5_000_000] {
            let text = format!("a\r\n{}\r\nb", "x".repeat(MAX_LINE_BYTES + excess));
            let lines: Vec<_> = Lines::decoding(io::Cursor::new(text)).collect();
            assert!(matches!(&lines[..], [Ok((1, _)), Err(LineError::TooLong(2)), Ok((3, last))] if last == "b"));
        }
    }

    #[test]
    fn endless_text_is_refused() {
        let mut lines = Lines { bytes_left: 3 << 20, ..Lines::decoding(io::repeat(0)) };
        assert!(matches!(lines.next(), Some(Err(LineError::TooLong(1)))));
        assert!(matches!(lines.next(), Some(Err(LineError::TooMuchText))));
    }
}
