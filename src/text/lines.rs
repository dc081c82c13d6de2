//! Lines of text from a file or a pipe, however an editor or a shell saved them.

use std::{
    io::{self, BufRead, BufReader, Read},
    path::Path,
};

use encoding_rs_io::DecodeReaderBytesBuilder;

const LONGEST_LINE: usize = 1 << 20;

/// Why reading stopped.
#[derive(Debug, thiserror::Error)]
pub enum LineError {
    #[error("line {0} is longer than 1 MiB")]
    TooLong(usize),
    #[error(transparent)]
    Unreadable(#[from] io::Error),
}

/// Yields each line, trimmed, with its number. A line ends at LF, CR LF, CR CR LF or a lone CR,
/// and bytes that are not text become U+FFFD.
pub struct Lines {
    source: Box<dyn BufRead + Send>,
    number: usize,
    after_return: bool,
}

impl Lines {
    /// Reads UTF-8, or UTF-16 when a byte-order mark says so.
    pub fn decoding(source: impl Read + Send + 'static) -> Self {
        Self::utf8(DecodeReaderBytesBuilder::new().strip_bom(true).utf8_passthru(true).build(source))
    }

    /// For a program that waits for each answer, where waiting for a possible byte-order mark would hold up a short line.
    pub fn utf8(source: impl Read + Send + 'static) -> Self {
        Self { source: Box::new(BufReader::new(source)), number: 0, after_return: false }
    }

    fn read_line(&mut self) -> Result<Option<Vec<u8>>, LineError> {
        let mut line = Vec::new();
        for byte in self.source.by_ref().bytes() {
            let byte = byte?;
            let ending_goes_on = std::mem::replace(&mut self.after_return, byte == b'\r');
            match byte {
                b'\r' | b'\n' if ending_goes_on => {}
                b'\r' | b'\n' => return Ok(Some(line)),
                _ if line.len() == LONGEST_LINE => return Err(LineError::TooLong(self.number)),
                _ => line.push(byte),
            }
        }
        Ok((!line.is_empty()).then_some(line))
    }
}

/// Holds a line that a line editor has read to the limit of every other line.
pub fn typed_line(number: usize, line: &str) -> Result<String, LineError> {
    if line.len() > LONGEST_LINE { Err(LineError::TooLong(number)) } else { Ok(line.trim().to_owned()) }
}

/// A whole file of text that a user wrote, with its line ends made LF.
pub fn read_text(path: &Path, largest: u64) -> io::Result<String> {
    let metadata = std::fs::metadata(path)?;
    if !metadata.is_file() || metadata.len() > largest {
        return Err(io::Error::other(format!("it is not a file of at most {} KiB", largest >> 10)));
    }
    let mut bytes = Vec::new();
    DecodeReaderBytesBuilder::new()
        .strip_bom(true)
        .utf8_passthru(true)
        .build(std::fs::File::open(path)?)
        .read_to_end(&mut bytes)?;
    let text = String::from_utf8_lossy(&bytes).replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n");
    Ok(text.trim_end_matches('\x1a').to_owned())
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
        let longest = "a".repeat(LONGEST_LINE);
        assert_eq!(typed_line(3, &longest).unwrap(), longest);
        assert_eq!(typed_line(3, &(longest + "a")).unwrap_err().to_string(), "line 3 is longer than 1 MiB");
    }

    #[test]
    fn an_endless_line_is_refused() {
        let error = Lines::decoding(io::repeat(0)).next().unwrap().unwrap_err();
        assert_eq!(error.to_string(), "line 1 is longer than 1 MiB");
    }
}
