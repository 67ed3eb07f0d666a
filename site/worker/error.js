/** Why the engine or the store said no. */
export class ApiError {
  /** @param {{kind: string, message: string}} fault The JSON that the server would send. */
  constructor(fault) {
    this.fault = fault;
  }
}
