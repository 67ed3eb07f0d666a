/** Why the engine or the store said no, in the JSON that the server would send. */
export class ApiError {
  /**
   * @param {string} kind
   * @param {string} message
   * @param {number[]} [cells]
   */
  constructor(kind, message, cells = []) {
    this.kind = kind;
    this.message = message;
    this.cells = cells;
  }
}
