pub mod checks;
mod community_edge_cases;
mod edge_cases;
mod every_module;
mod invalid_tables;
mod rule_seeds;
mod tutorial;
mod user_modules;
mod wrong_answers;
