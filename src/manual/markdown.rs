//! The part of Markdown that manual pages use: headings, paragraphs, flat lists, bold and code.

use pulldown_cmark::{Event, Parser, Tag, TagEnd};

use crate::{
    document::{Block, Span, Style},
    text::{join, printable},
};

/// Converts Markdown to blocks. A paragraph that is just `{{name}}` is replaced by `figure(name)`.
pub fn blocks(markdown: &str, figure: impl Fn(&str) -> Option<Vec<Block>>) -> Vec<Block> {
    let mut blocks = Vec::new();
    let mut spans: Vec<Span> = Vec::new();
    let mut style = Style::Plain;
    let mut item_number = None;
    let mut in_item = false;
    for event in Parser::new(markdown) {
        match event {
            // Markup is shown as it was written, never interpreted.
            Event::Text(text) | Event::Html(text) | Event::InlineHtml(text) => append(&mut spans, &text, style),
            Event::Code(text) => append(&mut spans, &text, Style::Literal),
            Event::SoftBreak | Event::HardBreak => append(&mut spans, " ", style),
            Event::Start(Tag::Strong) => style = Style::Strong,
            Event::End(TagEnd::Strong) => style = Style::Plain,
            Event::Start(Tag::List(first)) => item_number = first,
            Event::Start(Tag::Item) => in_item = true,
            Event::End(TagEnd::Item) => {
                let marker = item_number.map_or("•".to_owned(), |number| format!("{number}."));
                blocks.push(Block::Item { marker, spans: std::mem::take(&mut spans) });
                (item_number, in_item) = (item_number.map(|number| number + 1), false);
            }
            Event::End(TagEnd::Heading(_)) => {
                blocks.push(Block::Heading(spans.drain(..).map(|span| span.text).collect()))
            }
            Event::End(TagEnd::Paragraph | TagEnd::HtmlBlock | TagEnd::CodeBlock) if !in_item => {
                let spans = std::mem::take(&mut spans);
                let name = match &spans[..] {
                    [only] => only.text.strip_prefix("{{").and_then(|rest| rest.strip_suffix("}}")),
                    _ => None,
                };
                match name.and_then(&figure) {
                    Some(figure) => blocks.extend(figure),
                    None => blocks.push(Block::Paragraph(spans)),
                }
            }
            _ => {}
        }
    }
    blocks
}

/// An entity such as `&#27;` has become a control character by now, so the text is made printable here.
fn append(spans: &mut Vec<Span>, text: &str, style: Style) {
    let text = join(text.split('\n').map(printable), "\n");
    match spans.last_mut() {
        Some(last) if last.style == style => last.text.push_str(&text),
        _ => spans.push(Span { text, style }),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_entity_cannot_steer_a_terminal() {
        assert_eq!(blocks("A &#27;[31m&#x202e;", |_| None), [Block::text(r"A \u{1b}[31m\u{202e}")]);
    }

    #[test]
    fn a_page_becomes_blocks() {
        let page = "# Top\n\nOne\n**two**\n\n1. a\n\n2. `b`\n\n{{x}}";
        let span = |text: &str, style| Span { text: text.to_owned(), style };
        assert_eq!(
            blocks(page, |name| Some(vec![Block::text(name)])),
            [
                Block::Heading("Top".to_owned()),
                Block::Paragraph(vec![Span::plain("One "), span("two", Style::Strong)]),
                Block::Item { marker: "1.".to_owned(), spans: vec![Span::plain("a")] },
                Block::Item { marker: "2.".to_owned(), spans: vec![span("b", Style::Literal)] },
                Block::text("x"),
            ]
        );
    }
}
