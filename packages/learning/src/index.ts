/**
 * Games as reinforcement-learning environments for Python.
 *
 * @module @arena/learning
 */
export { type EnvironmentOptions, type EnvironmentResult, writeEnvironment } from "./write-environment";
