//! The only file that names `serde_yaml`, which is no longer maintained and may have to go.

use serde::de::DeserializeOwned;

/// A fault in a YAML text, with the path of keys and the line where the reader knows them.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct YamlError(String);

pub fn parse<T: DeserializeOwned>(text: &str) -> Result<T, YamlError> {
    // serde_yaml takes a byte-order mark for the start of a second document.
    let text = text.trim_start_matches('\u{feff}');
    serde_yaml::from_str(text).map_err(|error| YamlError(crate::text::printable(&error.to_string())))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    #[test]
    fn a_windows_file_reads_like_a_clean_one() {
        let read = |text| super::parse::<BTreeMap<String, u8>>(text).unwrap();
        assert_eq!(read("\u{feff}a: 1\r\n\r\nb: 2\r\n"), read("a: 1\nb: 2"));
    }
}
