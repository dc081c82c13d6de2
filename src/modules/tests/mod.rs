pub mod checks;
mod edge_cases;
mod every_module;
mod invalid_tables;
mod tutorial;
mod user_modules;
mod wrong_answers;
