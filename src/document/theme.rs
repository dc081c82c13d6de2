//! The colours, type sizes and spacing that the bomb, the screens, the manual and the station share.

/// A colour, written as `0xRRGGBB`.
pub type Rgb = u32;

/// Declares the colours, and lists them by name for the style sheet.
macro_rules! colors {
    ($($name:ident = $rgb:literal),+ $(,)?) => {
        $(pub const $name: Rgb = $rgb;)+
        const COLORS: &[(&str, Rgb)] = &[$((stringify!($name), $name)),+];
    };
}

colors! {
    NIGHT = 0x0e1114, PANEL = 0x181d22, RAISED = 0x252c34, LINE = 0x3a444f, TEXT = 0xe6e3da, MUTED = 0x9fa9b3,
    AMBER = 0xffb53d, GOOD = 0x5fdd82, BAD = 0xff6155,
    PLATE = 0x9aa4ab, RECESS = 0x2a2f35, STEEL = 0xc4cad0, GUNMETAL = 0x59616b, BRASS = 0xd9ae55, GLASS = 0x08090b,
    IVORY = 0xece4cf, INK = 0x14161a, CHALK = 0xf2efe6,
    BLACK = 0x121316, BLUE = 0x1f56d8, RED = 0xd3231e, WHITE = 0xf4f3ee, YELLOW = 0xf5c915, GREEN = 0x2fbf55,
    LAMP_OFF = 0x30363a, LAMP_GREEN = 0x4be36e, LAMP_RED = 0xff4134,
    LIGHT_SQUARE = 0xdde5ec, DARK_SQUARE = 0x5585bd, LIGHT_WOOD = 0xe8d3ae, DARK_WOOD = 0xa97c55, LAST_MOVE = 0xf2d48a,
}

// These sizes are in points in the window, and in pixels on the web.
pub const SMALL: f32 = 13.0;
pub const BODY: f32 = 15.0;
pub const HEADING: f32 = 17.0;
pub const TITLE: f32 = 30.0;
pub const GAP: f32 = 8.0;
pub const CORNER: f32 = 6.0;

// The licences of these fonts are in `assets/fonts`.
pub static SANS: &[u8] = include_bytes!("../../assets/fonts/DejaVuSans.ttf");
pub static BOLD: &[u8] = include_bytes!("../../assets/fonts/DejaVuSans-Bold.ttf");
pub static SEGMENTS: &[u8] = include_bytes!("../../assets/fonts/DSEG7Classic-Bold.ttf");

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Typeface {
    Sans,
    Bold,
    /// The digits of a seven-segment display.
    Segments,
}

impl Typeface {
    pub const ALL: [Self; 3] = [Self::Sans, Self::Bold, Self::Segments];

    pub fn bytes(self) -> &'static [u8] {
        match self {
            Self::Sans => SANS,
            Self::Bold => BOLD,
            Self::Segments => SEGMENTS,
        }
    }
}

pub fn hex(rgb: Rgb) -> String {
    format!("#{rgb:06x}")
}

/// Returns the colours and sizes as CSS variables, such as `--light-square`.
pub fn style_sheet() -> String {
    let colors = COLORS.iter().map(|&(name, rgb)| (name.to_lowercase().replace('_', "-"), hex(rgb)));
    let sizes =
        [("small", SMALL), ("body", BODY), ("heading", HEADING), ("title", TITLE), ("gap", GAP), ("corner", CORNER)]
            .map(|(name, size)| (name.to_owned(), format!("{size}px")));
    let lines: String = colors.chain(sizes).map(|(name, value)| format!("  --{name}: {value};\n")).collect();
    format!(":root {{\n{lines}}}\n")
}
