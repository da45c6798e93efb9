// The build puts the runtime itself in place of this file: see scripts/copy-onnx-runtime.js.
export { env, InferenceSession, Tensor } from "onnxruntime-web";
