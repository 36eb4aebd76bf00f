// Works out a recipe's sizes and uniforms.

/** @import { Formula, Given, Values } from "./recipe.js" */

/**
 * Fills `numbers` with the values of as many formulas as it has room for.
 * @param {Formula[]} formulas @param {Values} values @param {Given} given
 * @param {Float64Array} numbers
 */
export function evaluate(formulas, values, given, numbers) {
  for (let i = 0; i < numbers.length; i++) {
    const formula = formulas[i];
    if (typeof formula === "number") numbers[i] = formula;
    else if (formula[0] === "given") numbers[i] = given[formula[1]];
    else if (formula[0] === "value") numbers[i] = Number(values[formula[1]]);
    else if (formula[0] === "channel")
      numbers[i] = /** @type {number[]} */ (values[formula[1]])[formula[2]];
    else {
      const operation = formula[0];
      const a = numbers[formula[1]];
      const b = numbers[formula[2] ?? 0];
      if (operation === "+") numbers[i] = a + b;
      else if (operation === "-") numbers[i] = a - b;
      else if (operation === "*") numbers[i] = a * b;
      else if (operation === "/") numbers[i] = a / b;
      else if (operation === "<") numbers[i] = a < b ? 1 : 0;
      else if (operation === "pick") numbers[i] = a ? b : numbers[formula[3] ?? 0];
      else numbers[i] = Math[operation](a, b);
    }
  }
}
