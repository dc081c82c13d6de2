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
    NIGHT = 0x0f0e0d, PANEL = 0x1c1a18, RAISED = 0x2c2925, LINE = 0x48433c, TEXT = 0xefe9db, MUTED = 0xb0a898,
    AMBER = 0xffb53d, GOOD = 0x5fdd82, BAD = 0xff7565,
    PAPER = 0xf0e8d4, PAPER_SHADE = 0xe2d7bb, PAPER_LINE = 0xb9aa86, FADED_INK = 0x5c5442, MANILA = 0xdbb976,
    BINDER = 0x2b3f36, STAMP_RED = 0xb0241c, STAMP_GREEN = 0x1b6637,
    PLATE = 0xb4b9bd, RECESS = 0x232527, STEEL = 0xc4cad0, GUNMETAL = 0x59616b, BRASS = 0xd9ae55, GLASS = 0x0d1013,
    IVORY = 0xece4cf, INK = 0x14161a, CHALK = 0xf2efe6,
    BLACK = 0x121316, BLUE = 0x1f56d8, RED = 0xd3231e, WHITE = 0xf4f3ee, YELLOW = 0xf5c915, GREEN = 0x2fbf55,
    LAMP_OFF = 0x30363a, LAMP_GREEN = 0x4be36e, LAMP_RED = 0xff4134,
    WHITE_PIECE = 0xfffcf4, BLACK_PIECE_EDGE = 0x666b73,
    LIGHT_SQUARE = 0xb9cbdb, DARK_SQUARE = 0x5f86b0, LIGHT_WOOD = 0xe8d3ae, DARK_WOOD = 0xa97c55, LAST_MOVE = 0xf2d48a,
}

// These sizes are in points in the window, and in pixels on the web.
pub const SMALL: f32 = 14.0;
pub const BODY: f32 = 16.0;
pub const HEADING: f32 = 19.0;
pub const TITLE: f32 = 34.0;
pub const GAP: f32 = 8.0;
pub const CORNER: f32 = 4.0;

/// The fonts. `scripts/fonts` makes the subsets in `assets/fonts`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Typeface {
    Sans,
    Bold,
    /// A stencil, for titles and stamps.
    Title,
    /// The letters of a dot matrix display.
    Dots,
    /// The digits of a seven-segment display.
    Segments,
    /// The layers of the chess pieces.
    Pieces,
    Icons,
    /// Symbols, and every letter that another typeface lacks.
    Signs,
}

impl Typeface {
    pub const ALL: [Self; 8] =
        [Self::Sans, Self::Bold, Self::Title, Self::Dots, Self::Segments, Self::Pieces, Self::Icons, Self::Signs];

    pub fn bytes(self) -> &'static [u8] {
        static FILES: [&[u8]; Typeface::ALL.len()] = [
            include_bytes!("../../assets/fonts/Barlow-Medium.ttf"),
            include_bytes!("../../assets/fonts/Barlow-Bold.ttf"),
            include_bytes!("../../assets/fonts/SairaStencilOne.ttf"),
            include_bytes!("../../assets/fonts/Doto-ExtraBold.ttf"),
            include_bytes!("../../assets/fonts/DSEG7Classic-Bold.ttf"),
            include_bytes!("../../assets/fonts/Pieces.ttf"),
            include_bytes!("../../assets/fonts/Phosphor-Bold.ttf"),
            include_bytes!("../../assets/fonts/DejaVuSans.ttf"),
        ];
        FILES[self as usize]
    }
}

/// Returns the licences of all the fonts as one text, with a heading for each.
pub fn font_licences() -> String {
    let licences = [
        ("Barlow", include_str!("../../assets/fonts/LICENSE-Barlow.txt")),
        ("DejaVu Sans", include_str!("../../assets/fonts/LICENSE-DejaVu.txt")),
        ("Doto", include_str!("../../assets/fonts/LICENSE-Doto.txt")),
        ("DSEG", include_str!("../../assets/fonts/LICENSE-DSEG.txt")),
        ("Phosphor", include_str!("../../assets/fonts/LICENSE-Phosphor.txt")),
        ("Saira Stencil One", include_str!("../../assets/fonts/LICENSE-SairaStencil.txt")),
    ];
    licences.map(|(name, text)| format!("The {name} font\n\n{text}")).join("\n")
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
