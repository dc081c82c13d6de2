//! Tables that could leave a built-in module without an answer are refused, on the line of the mistake.

use crate::module_api::Catalog;

#[test]
fn each_mistake_is_reported_once_on_its_line() {
    // Each case has a module, an edit of its data file, and the word that the error must name.
    for (id, valid, invalid, culprit) in [
        ("shoddy-chess", "R2 P2 Q P1", "R2 P2 Q Q", "Q is in this queue twice"),
        ("shoddy-chess", "R2 P2 Q P1", "R2 P2 Q", "P1 is missing"),
        ("shoddy-chess", "R2 P2 Q P1", "R2 P9 Q P1", "'P9'"),
        ("shoddy-chess", "version: 1", "version: 2", "'2'"),
        ("shoddy-chess", "swapped_by", "swaped_by", "swapped_by?"),
        ("wires", "[red = 0], then: 2", "[red = 0], then: 4", "no wire 4"),
        ("wires", "[blue > 1], then: last blue", "[blue > 1], then: last red", "no red wire"),
        ("wires", "[red = 0]", "[green = 0]", "'green'"),
        ("button", "blue: 4", "blue: 14", "'14' is not a digit"),
        ("keypad", "[six, euro, tracks, ae,", "[smiley, bt, dragon, ae,", "columns 5 and 6"),
        ("keypad", "[six, euro, tracks,", "[six, six, tracks,", "six twice"),
        ("keypad", "[six, euro, tracks,", "[six, euro, trucks,", "'trucks'"),
        ("keypad", "    at:", "    at: X\n    AT:", "AT and at"),
        ("password", "never,", "cycle,", "cycle"),
        ("morse-code", "boxes: 3535", "boxes: 535", "1000"),
        ("morse-code", "\"-.-.\"", "-o-o", "dots"),
        ("whos-on-first", "[C, FIRST,", "[C, ur, FIRST,", "'UR'"),
        ("memory", "[label 4, pos of 1,", "[label 4, pos of 2,", "stage 2"),
        ("knob", "\"000110\"", "\"00011\"", "six 0s and 1s"),
        ("password", "never,", "nevers,", "'nevers'"),
        ("morse-code", "boxes:", "box3s:", "box3s"),
        ("whos-on-first", "UH HUH: [UH HUH, ", "UH HUH: [", "UH HUH"),
    ] {
        let (line, error) = only_error(id, valid, invalid);
        assert!(error.line == Some(line) && error.cause.contains(culprit), "{invalid} on line {line}: {error:?}");
    }
}

#[test]
fn a_list_that_lacks_an_entry_is_refused() {
    for (id, valid, invalid, culprit) in [
        ("shoddy-chess", "    - R2 P2 Q P1", "    # ", "invalid length 9"),
        ("wires", "      - { then: 3 }\n", "", "the last rule must have no condition"),
    ] {
        let (_, error) = only_error(id, valid, invalid);
        assert!(error.line.is_some() && error.cause.contains(culprit), "{error:?}");
    }
}

/// Returns the line of the edit, and the one error that it causes.
#[track_caller]
fn only_error(id: &str, valid: &str, invalid: &str) -> (usize, crate::text::Diagnostic) {
    let data = std::fs::read_to_string(format!("{}/modules/{id}/module.yaml", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let line = 1 + data[..data.find(valid).expect(valid)].matches('\n').count();
    let errors = Catalog::built_in().read_module(id, &data.replacen(valid, invalid, 1), None).err().expect(invalid);
    let [error] = &errors[..] else { panic!("{invalid}: {errors:?}") };
    (line, error.clone())
}
