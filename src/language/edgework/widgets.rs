//! Reads indicators and ports. An indicator is lit, and a port is there, only if the line says so.

use itertools::Itertools;

use super::{EdgeworkQuestion, Fact, Reader, Term, Token};
use crate::{
    bomb::{IndicatorLabel, Port},
    language::{error::NotUnderstood, words::Gap},
};

const WHICH_ARE_LIT: NotUnderstood = NotUnderstood::Unclear("which of those are lit? Say it as in: lit FRK, unlit CAR");

/// What a clause says about the indicators in it.
#[derive(Clone, Copy, PartialEq)]
enum State {
    Lit,
    Unlit,
    /// There is no such indicator, or no lit one. This holds only within its clause.
    Absent,
}

impl State {
    fn facts(self, label: IndicatorLabel) -> impl Iterator<Item = Fact> {
        [Fact::Lit(label, self == Self::Lit)].into_iter().chain((self == Self::Unlit).then_some(Fact::Unlit(label)))
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Mark {
    Label(IndicatorLabel),
    State(State),
}

impl Reader<'_> {
    /// Returns the tokens from here on that are about one kind of widget. It stops before a clause that is not.
    fn run(&self, is_subject: impl Fn(usize) -> bool, is_detail: impl Fn(Token) -> bool) -> Vec<Token> {
        let is_link = |token| {
            matches!(
                token,
                Token::Comma
                    | Token::And
                    | Token::Or
                    | Token::Not
                    | Token::Term(Term::Only | Term::Others | Term::None)
            )
        };
        let length = (0..)
            .take_while(|&ahead| {
                is_subject(ahead) || self.peek(ahead).is_some_and(|token| is_link(token) || is_detail(token))
            })
            .count();
        let Some(last) = (0..length).rfind(|&ahead| is_subject(ahead)) else { return Vec::new() };
        // A `none` or a `no` at the end belongs to this run, unless it counts something that follows.
        let closes = |ahead: usize| match self.peek(ahead) {
            Some(Token::Term(Term::None | Term::Others)) => true,
            Some(Token::Term(Term::Only) | Token::Not) => {
                matches!(self.peek(ahead + 1), None | Some(Token::Comma | Token::And))
            }
            _ => false,
        };
        let end = (last..length).take(3).find(|&ahead| closes(ahead)).unwrap_or(last);
        (0..=end).filter_map(|ahead| self.peek(ahead)).collect()
    }

    /// Reads some indicators, and returns whether there were any.
    pub(super) fn indicators(&mut self) -> Result<bool, NotUnderstood> {
        use {Term::*, Token::Term as T};
        let is_subject = |ahead| {
            matches!(self.peek(ahead), Some(Token::Indicator(_) | T(Indicator | Indicators | Lit | Unlit | On | Star)))
        };
        let is_count = matches!(self.peek(0), Some(Token::Number(1..))) && is_subject(1);
        if is_count && self.tokens.iter().any(|(token, _)| matches!(token, Token::Indicator(_))) {
            return Ok(self.take(1, []));
        }
        let run = self.run(is_subject, |token| token == Token::Number(0));
        if run.is_empty() {
            return Ok(false);
        }
        let asked = if let Some(EdgeworkQuestion::Lit(label)) = self.asked { Some(label) } else { Option::None };
        let mut facts = if run.contains(&T(Star)) { self.starred(&run) } else { self.spoken(&run, asked)? };
        // A list of the lit ones is complete. A word about one that is not lit, or that was asked for, is not.
        let names_lit = facts.iter().any(|fact| matches!(*fact, Fact::Lit(label, true) if Some(label) != asked));
        let is_list = run.contains(&T(Indicators)) && !run.contains(&T(Unlit)) && !run.contains(&Token::Not);
        let is_asked_for_all = self.asked == Some(EdgeworkQuestion::Indicators);
        let is_closed = names_lit
            || is_list
            || is_asked_for_all
            || self.has(Edgework)
            || [Star, Only, Others].iter().any(|&term| run.contains(&T(term)))
            || run[..run.len().min(2)] == [T(Indicators), T(Unlit)];
        facts.extend((is_closed && !facts.contains(&Fact::NoneLit)).then_some(Fact::NoOtherLit));
        // The unlit ones are complete if the line has both kinds, or speaks of indicators without saying which kind.
        let [has_lit, has_unlit] = [Lit, Unlit].map(|term| run.contains(&T(term)));
        if facts == [Fact::NoneLit] && !has_lit && !has_unlit {
            facts.push(Fact::NoneUnlit);
        } else if is_asked_for_all || (has_lit && has_unlit) || run.contains(&T(Star)) || self.has(Edgework) {
            facts.push(Fact::NoOtherUnlit);
        }
        Ok(self.take(run.len(), facts))
    }

    /// Reads `CAR *FRK` or `CAR FRK*`, in which a star marks the label that it touches as lit.
    fn starred(&self, run: &[Token]) -> Vec<Fact> {
        let tokens = &self.tokens[self.position..self.position + run.len()];
        let is_star = |index: usize| run.get(index) == Some(&Token::Term(Term::Star));
        let touches_previous = |index: usize| {
            index > 0 && tokens[index].1.gap == Gap::None && matches!(run[index - 1], Token::Indicator(_))
        };
        let fact = |(index, &token): (usize, &Token)| {
            let Token::Indicator(label) = token else { return None };
            let follows_lit = index > 0
                && (run[index - 1] == Token::Term(Term::Lit) || (is_star(index - 1) && !touches_previous(index - 1)));
            let is_lit = follows_lit || (is_star(index + 1) && touches_previous(index + 1));
            Some(if is_lit { State::Lit } else { State::Unlit }.facts(label))
        };
        run.iter().enumerate().filter_map(fact).flatten().collect()
    }

    /// Reads indicators whose state comes before them, as in `lit FRK and BOB`, or after, as in `CAR is unlit`.
    fn spoken(&self, run: &[Token], asked: Option<IndicatorLabel>) -> Result<Vec<Fact>, NotUnderstood> {
        use Token::Term as T;
        let (mut facts, mut waiting, mut carried) = (Vec::new(), Vec::new(), None);
        let has_labels = run.iter().any(|token| matches!(token, Token::Indicator(_)));
        // In `unlit: CAR lit: FRK`, each state is a heading for what comes after it.
        let mut follows_heading = false;
        for clause in run.split(|&token| token == Token::Comma) {
            let is_none = |token: &Token| matches!(token, Token::Not | Token::Number(0) | T(Term::None));
            let has_label = clause.iter().any(|token| matches!(token, Token::Indicator(_)));
            let none_at = clause.iter().position(|token| is_none(token) && (!has_label || *token != Token::Not));
            if let Some(index) = none_at {
                let is_about_unlit = clause[..clause.len().min(index + 2)].contains(&T(Term::Unlit))
                    || (clause.len() == 1 && carried == Some(State::Unlit));
                match (is_about_unlit, facts.iter().any(|fact| matches!(fact, Fact::Lit(_, true)))) {
                    (true, _) => {}
                    (false, false) => facts.insert(0, Fact::NoneLit),
                    (false, true) => return Err(WHICH_ARE_LIT),
                }
                if !has_label {
                    follows_heading = false;
                    continue;
                }
            }
            let mut marks = marks(&clause[none_at.map_or(0, |index| index + 1)..])?;
            // In `lit FRK and CAR is unlit`, the state at the end is that of the label before it.
            if let [Mark::State(_), .., Mark::Label(_), Mark::State(_)] = marks[..] {
                let last = marks.len() - 1;
                marks.swap(last - 1, last);
            }
            let states_follow = (!follows_heading && matches!(marks[..], [Mark::Label(_), .., Mark::State(_)]))
                || (!waiting.is_empty() && matches!(marks[..], [Mark::State(_)]));
            follows_heading = !states_follow && matches!(marks[..], [.., Mark::State(State::Lit | State::Unlit)]);
            carried = carried.filter(|&state| state != State::Absent && !states_follow);
            for (index, &mark) in marks.iter().enumerate() {
                match (mark, carried) {
                    (Mark::Label(label), Some(state)) => facts.extend(state.facts(label)),
                    (Mark::Label(label), None) => waiting.push(label),
                    (Mark::State(state), _) if states_follow => {
                        facts.extend(waiting.drain(..).flat_map(|label| state.facts(label)))
                    }
                    (Mark::State(_), _) if matches!(marks.get(index + 1), Some(Mark::State(_))) => {
                        return Err(WHICH_ARE_LIT);
                    }
                    (Mark::State(state), _) => carried = Some(state),
                }
            }
        }
        if follows_heading && has_labels {
            return Err(WHICH_ARE_LIT);
        }
        let is_answer = asked.is_some() && facts.is_empty() && !run.contains(&T(Term::Indicators));
        match (&waiting[..], asked, carried) {
            ([], Some(label), Some(state)) if !has_labels && facts.is_empty() => {
                Ok(vec![Fact::Lit(label, state == State::Lit)])
            }
            ([], ..)
                if facts.is_empty()
                    && !run.contains(&Token::Term(Term::Others))
                    && !self.facts.iter().any(|fact| matches!(fact, Fact::Lit(..))) =>
            {
                Err(WHICH_ARE_LIT)
            }
            ([], ..) => Ok(facts),
            _ if self.is_whole_edgework() || is_answer => {
                let state = if self.is_whole_edgework() { State::Unlit } else { State::Lit };
                Ok(facts.into_iter().chain(waiting.into_iter().flat_map(|label| state.facts(label))).collect())
            }
            _ => Err(WHICH_ARE_LIT),
        }
    }

    /// Reads some ports, and returns whether there were any.
    pub(super) fn ports(&mut self) -> bool {
        use Token::Term as T;
        let asked = if let Some(EdgeworkQuestion::Port(port)) = self.asked { Some(port) } else { None };
        let is_asked_for_all = self.asked == Some(EdgeworkQuestion::Ports);
        let is_about_ports = asked.is_some()
            || is_asked_for_all
            || self.has(Term::Ports)
            || self.has(Term::Plates)
            || self.tokens.iter().any(|(token, _)| matches!(token, Token::Port(_)));
        let is_number = |ahead: usize| {
            let next = (1..4)
                .filter_map(|further| self.peek(ahead + further))
                .find(|token| !matches!(token, Token::Comma | Token::Not));
            matches!(next, Some(Token::Serial(_) | T(Term::Odd | Term::Even | Term::Vowel | Term::LastDigit)))
        };
        let is_subject = |ahead| match self.peek(ahead) {
            Some(T(Term::Serial)) => is_about_ports && !is_number(ahead),
            token => matches!(token, Some(Token::Port(_) | T(Term::Port | Term::Ports))),
        };
        let run = self.run(is_subject, |token| matches!(token, Token::Number(_)));
        let port = |token: &Token| match *token {
            Token::Port(port) => Some(port),
            T(Term::Serial) => Some(Port::Serial),
            _ => None,
        };
        let is_no = |token: &Token| matches!(token, Token::Not | Token::Number(0) | T(Term::None));
        let mut facts = Vec::new();
        // `no parallel or serial` denies both, and `no parallel and a serial` only the first.
        let parts =
            run.split(|token| matches!(token, Token::Comma | Token::And)).filter(|part| !part.is_empty()).collect_vec();
        for (index, part) in parts.iter().enumerate() {
            let answers_no = parts.get(index + 1).is_some_and(|next| next.iter().all(is_no));
            let denied_from =
                if answers_no || part.last().is_some_and(is_no) { Some(0) } else { part.iter().position(is_no) };
            let named = part
                .iter()
                .enumerate()
                .filter_map(|(at, token)| Some(Fact::Port(port(token)?, denied_from.is_none_or(|from| at < from))));
            facts.extend(named);
        }
        let is_closed = is_asked_for_all
            || self.has(Term::Edgework)
            || [Term::Only, Term::Others].iter().any(|&term| run.contains(&T(term)));
        let is_list = run.first() == Some(&T(Term::Ports)) || (run.contains(&T(Term::Ports)) && !run.iter().any(is_no));
        let names_other = asked
            .is_some_and(|asked| facts.iter().any(|fact| matches!(*fact, Fact::Port(port, true) if port != asked)));
        match facts[..] {
            [] if run.iter().any(is_no) => facts.push(Fact::NoPorts),
            [] if is_closed && !is_asked_for_all && !run.is_empty() => facts.push(Fact::NoOtherPorts),
            // This is an empty plate, as in `[Empty]`.
            [] if !run.is_empty() && self.tokens[self.position].1.is("[") => facts.push(Fact::NoOtherPorts),
            [] => return false,
            _ => facts.extend((is_closed || is_list || names_other).then_some(Fact::NoOtherPorts)),
        }
        self.take(run.len(), facts)
    }
}

/// Returns the labels and the states in one clause.
fn marks(clause: &[Token]) -> Result<Vec<Mark>, NotUnderstood> {
    let mut marks = Vec::new();
    for &token in clause {
        let is_denied = marks.last() == Some(&Mark::State(State::Absent));
        marks.extend(match token {
            Token::Indicator(label) => Some(Mark::Label(label)),
            Token::Not => Some(Mark::State(State::Absent)),
            Token::Term(Term::Unlit) if is_denied => return Err(WHICH_ARE_LIT),
            Token::Term(Term::Lit | Term::On) if !is_denied => Some(Mark::State(State::Lit)),
            Token::Term(Term::Unlit) => Some(Mark::State(State::Unlit)),
            _ => None,
        });
    }
    Ok(marks)
}
