//! Writes random programs that compile, mostly run for a while, and now and then fail.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::collections;

/// Each `{name}` in a form stands for one of that name's own forms. The first few end the recursion.
#[rustfmt::skip]
const GRAMMAR: &[(&str, usize, &[&str])] = &[
    ("int", 6, &[
        "{small}", "{int_var}", "{int_var}", "k%", "r.n%", "{rare}",
        "{int_place}", "{int_place}", "({int} + {int})", "({int} - {int})", "({int} - {small})", "(list%({index}) + {int_var})", "({int} * {small} + {int_var})",
        "({int} + {int} * {int}) MOD 1000", "({int} + {int_var} + {small})", "({int} + list%({index}))",
        "({int} + grid%(k% + 1, k%) + grid%(k%, k% + {rare} \\ 9))",
        "({int} \\ (ABS({int}) + 1))", "({int} AND {int})", "({int} OR {int})", "({int} XOR {int})",
        "{int} \\ {divisor}", "{int} MOD {divisor}", "(2147483647 - {int_var}) \\ {divisor}",
        "({int} >> ({int} AND 7))", "({test})", "(NOT {int})", "-{int}", "MAX({int}, {int}, {int})",
        "SGN({real})", "LEN({text})", "INSTR({text}, {text})", "leaf%({int}, {real})", "{call}", "rs(k%).n%",
    ]),
    ("real", 4, &[
        "{small}.25", "{real_var}", "{real_var}", "TIME",
        "{int}", "rs({index}).x", "({real} + {real} * {real})", "({real} * {real} - {real_var})",
        "({real} - {real} * {real})", "({real} - {real} + {real_var})", "({real} * {real} * 0.001)",
        "({real} / (ABS({real}) + 1))", "INT({real})", "SQR(ABS({real}))", "SIN({real})", "blend({real}, {real})",
        "(rs(k%).x * rs(k%).x + wide(k%))", "({real_var} * {real} + {real})", "({real_var} - {real} / 3)", "-{real}",
    ]),
    ("text", 3, &[
        "\"ab\"", "{text_var}", "{text_var}",
        "names$({index})", "r.s$", "LEFT$({text} + {text}, 300)", "MID$({text}, 2)", "RIGHT$({text}, {small})",
        "CHR$({int} AND 127)", "STR$({int})", "SPACE$(200)", "twice$({text})", "MID$({text}, {small}, 1)",
    ]),
    ("test", 2, &[
        "{int_var} {is} {small}", "{int_var}",
        "{int} {is} {int}", "{real} {is} {real}", "{text} {is} {text}", "list%({index}) {is} {int}",
        "{int} {is} list%({index})", "grid%(k%, k%) {is} {int_var}", "grid%(k% + 1, k% + 1) {is} {int_var}", "{int} {is} grid%(k%, k% + 1)",
        "list%({index}) {is} {int_var}", "{int} MOD {divisor} {is} 0", "{test} AND {test}", "({test} OR {test})", "NOT ({test})", "{int} AND {int}",
    ]),
    ("index", 4, &["{small} \\ 3", "k%", "k% + 1", "({int_var} AND 3) + 1", "{int} AND 3", "({int} AND 3) + 1", "k% + {rare} \\ 9", "({int} AND 1) + k%", "{rare} + k%"]),
    ("int_place", 1, &["list%({index})", "grid%({index}, {index})", "rs({index}).n%", "r.row%({index})", "rs({index}).row%({index})", "cube%(1, {index}, k%)"]),
    ("statement", 12, &[
        "{int_var} = {int} MOD 999", "{int_place} = {int} MOD 999", "{int_place} += {int} MOD 9", "{real_var} = SIN({real}) * 50",
        "rs({index}).x = SIN({real})", "{text_var} = LEFT$({text}, 400)", "names$({index}) = {text}", "SWAP {int_place}, {int_var}",
        "rs({index}) = r", "r.s$ = LEFT$(r.s$ + {text}, 200)", "{text_var} = {text_var} + LEFT$({text}, 1)",
        "j% = {int} AND 3 : rs(j%).n% = {int} AND 3 : rs(j%).x = rs(j%).x / 2 + SIN({real})\nj% = rs(j%).n% : a% = rs(j%).n% : j% = 3 - j% : rs(j%).n% = b%",
        "rs(k%).n% = 1\n{statement}\nw = rs(k%).x + rs(k%).n%", "x = SIN({real}) * y\nIF {test} THEN x = 0.25\ny = x * x + 0.5 : y = y / (y + 1)",
        "IF round% < 2 OR round% MOD 997 = 0 THEN PRINT #8, {int}; {real}; LEN({text})",
        "FOR m% = {small} \\ 3 TO {small} \\ 2 STEP {step} : list%(m%) = {int_var} : NEXT\nh% = m%",
        "FOR m% = {small} TO 2991 + {small} + {rare} MOD 3 STEP {step} : wide(m%) = {real_var} : NEXT\nw = wide(2990) + m%",
        "IF {test} THEN\n{block}\nEND IF", "IF {test} THEN\n{block}\nELSEIF {test} THEN\n{block}\nELSE\n{block}\nEND IF",
        "FOR n% = {small} TO {small} STEP {step}\n{block}\nIF {test} THEN EXIT FOR\nNEXT",
        "FOR z = 0 TO 1 STEP 0.4\nIF {test} THEN CONTINUE\n{statement}\nNEXT",
        "FOR m% = 0 TO {small} \\ 2 + ({rare} < 0) * -9\nIF {test} THEN\nlist%(m%) = {int} MOD 99\nELSE\n{int_var} += {rare}\nEND IF\nNEXT",
        "j% = 0\nDO\n{statement}\nj% += {rare}\nLOOP WHILE j% {is} {small} AND RND < 0.9", "r.n% += {rare} : r.x += {real} MOD 3",
        "DO\n{block}\nLOOP WHILE RND < 0.5 AND ({test})", "WHILE RND < 0.5\n{block}\nWEND",
        "SELECT CASE {int}\nCASE 0, 1\n{block}\nCASE 2 TO {int}\n{block}\nCASE ELSE\n{block}\nEND SELECT",
    ]),
    ("block", 1, &["{statement}", "{statement}\n{statement}", "{statement}\n{statement}\n{statement}"]),
    ("int_var", 4, &["a%", "b%", "g%", "h%"]),
    ("real_var", 3, &["x", "y", "w"]),
    ("text_var", 2, &["s$", "t$"]),
    ("small", 7, &["0", "1", "2", "3", "5", "7", "9"]),
    ("divisor", 7, &["1", "2", "8", "-3", "65537", "2147483647", "2147483648"]),
    ("step", 3, &["1", "-2", "k% + 1"]),
    ("is", 6, &["=", "<>", "<", "<=", ">", ">="]),
];

const PROGRAM: &str = "
TYPE Thing
  n%, x, s$, row%(4)
END TYPE
DIM wide(3000), list%(4), grid%(4, 4), cube%(1, 4, 3), names$(4), rs(4) AS Thing, r AS Thing
a% = 1 : b% = 2 : g% = 3 : h% = 4 : x = 0.5 : y = 2 : w = -1 : s$ = \"\" : t$ = \"text\" : ticks% = 0 : j% = 0
EVERY 1 GOSUB tick
FOR round% = 0 TO 99999
  k% = round% AND 3
  {block}
  {block}
  h% = work%({int} MOD 99)
NEXT
END
tick:
ticks% += 1 : g% = ticks% : names$(1) = STR$(g%)
PRINT #8, round%; a%; b%; h%; x; y; w; LEN(s$); list%(1); grid%(1, 2); r.n%; rs(1).x
RETURN

FUNCTION work%(a%)
  LOCAL b%, x, s$, list%(4)
  {block}
  {block}
  RETURN {int} MOD 99
END FUNCTION
FUNCTION leaf%(a%, x)
  g% = (g% * 7 + a% MOD 50) MOD 101
  RETURN g% + SGN(x)
END FUNCTION
FUNCTION blend(x, y)
  IF x < y THEN RETURN x
  RETURN (x + y) / 2
END FUNCTION
FUNCTION twice$(s$)
  t$ = LEFT$(s$, 3) : w = -w
  RETURN LEFT$(s$ + s$, 300)
END FUNCTION
FUNCTION climb%(a%)
  IF a% <= 0 THEN RETURN g%
  RETURN climb%(a% - 1) + 1
END FUNCTION
";

/// Every other program has lists, dictionaries and tasks.
pub fn program(seed: u64) -> String {
    let mut author =
        Author { rng: Xoshiro256PlusPlus::seed_from_u64(seed), has_collections: seed % 2 == 1 };
    if !author.has_collections {
        return author.expand(PROGRAM, 6);
    }
    let rounds = PROGRAM
        .replace("  k% = round% AND 3", "  k% = round% AND 3\n  IF round% MOD 20 = 19 THEN FRAME");
    let form = [collections::OPENING, &rounds, collections::ROUTINES].concat();
    author.expand(&form, 6).replace('«', "{").replace('»', "}")
}

struct Author {
    rng: Xoshiro256PlusPlus,
    has_collections: bool,
}

impl Author {
    fn expand(&mut self, form: &str, depth: u32) -> String {
        let Some((before, rest)) = form.split_once('{') else { return form.into() };
        let (name, after) = rest.split_once('}').unwrap();
        let chosen = self.choose(name, depth);
        format!(
            "{before}{}{}",
            self.expand(chosen, depth.saturating_sub(1)),
            self.expand(after, depth)
        )
    }

    fn choose(&mut self, name: &str, depth: u32) -> &'static str {
        let (rng, more) = (&mut self.rng, collections::GRAMMAR.iter().find(|(it, _)| *it == name));
        match (name, more) {
            (_, Some((_, forms))) if self.has_collections && depth > 1 && rng.random() => {
                forms[rng.random_range(0..forms.len())]
            }
            ("rare", _) if rng.random_ratio(1, 5) => {
                ["9223372036854775807", "-99", "1E308"][rng.random_range(0..3)]
            }
            ("rare", _) => "1",
            ("call", _) => "climb%({int} AND 3)",
            _ => {
                let (_, leaves, forms) = GRAMMAR
                    .iter()
                    .chain(collections::OWN_NAMES)
                    .find(|(it, ..)| *it == name)
                    .unwrap();
                forms[rng.random_range(0..if depth > 1 { forms.len() } else { *leaves })]
            }
        }
    }
}
