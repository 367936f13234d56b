// OpenCV copies every pixel's neighbourhood into a row and takes dot products along it. Here a few pixels'
// sums for 8 to 48 output channels stay in registers, and the input is read where it lies.

#include "inference/convolution.hpp"

#include <algorithm>
#include <array>
#include <mutex>
#include <opencv2/dnn/all_layers.hpp>
#include <opencv2/dnn/layer.hpp>
#include <utility>

namespace sudokusnap {

#if defined(__x86_64__) && CV_VERSION_MAJOR == 4 && CV_VERSION_MINOR <= 6

namespace {

// Floats in a register of AVX2 and of AVX-512. Each lane is a channel, so both give the very same sums.
constexpr int kNarrow = 8;
constexpr int kWide = 16;

struct Job {
  const float* input;              // Padded planes.
  const std::vector<int>& taps;    // Offsets from a neighbourhood's first value to each of its values.
  const std::vector<int>& pixels;  // Offsets to each output pixel's neighbourhood.
  const cv::Mat1f& weights;        // A row for each tap and a last one of biases; a column for each channel.
  float floor;                     // 0 when a ReLU is fused in.
  int channels;
  float* output;
};

template <int Width, int Vectors, int Pixels>
__attribute__((always_inline)) inline void convolve(const Job& job, int first_channel) {
  typedef float Lanes __attribute__((vector_size(Width * sizeof(float)), aligned(4), may_alias));
  const auto count = static_cast<int>(job.pixels.size());
  const int channels = std::min(Vectors * Width, job.channels - first_channel);
  const auto weights_of = [&](int row) { return job.weights[row] + first_channel; };
  for (int next = 0; next < count; next += Pixels) {
    const int first = std::min(next, count - Pixels);  // The last block overlaps the one before.
    const Lanes* biases = reinterpret_cast<const Lanes*>(weights_of(job.weights.rows - 1));
    const float* sources[Pixels];
    Lanes sums[Pixels][Vectors];
    for (int p = 0; p < Pixels; ++p) {
      sources[p] = job.input + job.pixels[first + p];
      for (int v = 0; v < Vectors; ++v) sums[p][v] = biases[v];
    }
    const float* row = weights_of(0);
    for (const int tap : job.taps) {
      const Lanes* weights = reinterpret_cast<const Lanes*>(row);
      for (int p = 0; p < Pixels; ++p) {
        for (int v = 0; v < Vectors; ++v) sums[p][v] += sources[p][tap] * weights[v];
      }
      row += job.weights.cols;
    }
    float results[Pixels][Vectors * Width];
    for (int p = 0; p < Pixels; ++p) {
      for (int v = 0; v < Vectors; ++v) {
        *reinterpret_cast<Lanes*>(&results[p][v * Width]) = sums[p][v] < job.floor ? job.floor : sums[p][v];
      }
    }
    for (int channel = 0; channel < channels; ++channel) {
      float* target = job.output + static_cast<std::ptrdiff_t>(first_channel + channel) * count + first;
      for (int p = 0; p < Pixels; ++p) target[p] = results[p][channel];
    }
  }
}

constexpr int kMostPixelsAtOnce = 8;

template <int Vectors, int Pixels>
__attribute__((target("avx2,fma"))) int narrow_block(const Job& job, int first_channel) {
  convolve<kNarrow, Vectors, Pixels>(job, first_channel);
  return Vectors * kNarrow;
}

template <int Vectors>
__attribute__((target("avx512f,fma"))) int wide_block(const Job& job, int first_channel) {
  convolve<kWide, Vectors, kMostPixelsAtOnce>(job, first_channel);
  return Vectors * kWide;
}

// Computes as many channels as fill three quarters of the registers, and returns how many that was.
int convolve_block(const Job& job, int first_channel) {
  if (job.pixels.size() < kMostPixelsAtOnce) return narrow_block<1, 1>(job, first_channel);
  constexpr std::array kNarrowBlocks{narrow_block<1, kMostPixelsAtOnce>, narrow_block<2, 6>,
                                     narrow_block<3, 4>};
  constexpr std::array kWideBlocks{wide_block<1>, wide_block<2>, wide_block<3>};
  const int channels = job.weights.cols - first_channel;
  const bool is_wide = cv::checkHardwareSupport(CV_CPU_AVX_512F);
  const int left = channels / (is_wide ? kWide : kNarrow);
  const int vectors = left == 4 ? 2 : std::min(left, 3);
  return (is_wide ? kWideBlocks : kNarrowBlocks)[vectors - 1](job, first_channel);
}

// The planes with a border of zeros, valid until the next call. One buffer serves every layer, since touching
// fresh memory costs more than clearing this.
const float* padded(const cv::Mat& input, int pad) {
  if (pad == 0) return input.ptr<float>();
  thread_local std::vector<float> buffer;
  const cv::Size plane(input.size[3] + 2 * pad, input.size[2] + 2 * pad);
  buffer.assign(static_cast<std::size_t>(plane.area()) * input.size[1], 0);
  for (int channel = 0; channel < input.size[1]; ++channel) {
    for (int y = 0; y < input.size[2]; ++y) {
      const std::size_t row = channel * plane.height + pad + y;
      std::copy_n(input.ptr<float>(0, channel, y), input.size[3], &buffer[row * plane.width + pad]);
    }
  }
  return buffer.data();
}

// The one value of a list such as "stride", or -1 if its values differ.
int uniform(const cv::dnn::LayerParams& parameters, const char* name, int otherwise) {
  const cv::dnn::DictValue* values = parameters.ptr(name);
  for (int index = 1; values != nullptr && index < values->size(); ++index) {
    if (values->get<int>(index) != values->get<int>(0)) return -1;
  }
  return values == nullptr ? otherwise : values->get<int>(0);
}

class DirectConvolution : public cv::dnn::Layer {
 public:
  static bool suits(const cv::dnn::LayerParams& parameters) {
    const std::vector<cv::Mat>& blobs = parameters.blobs;
    return blobs.size() == 2 && blobs[0].dims == 4 && blobs[0].type() == CV_32F &&
           blobs[1].type() == CV_32F && std::cmp_equal(blobs[1].total(), blobs[0].size[0]) &&
           uniform(parameters, "group", 1) == 1 && uniform(parameters, "dilation", 1) == 1 &&
           uniform(parameters, "stride", 1) > 0 && uniform(parameters, "pad", 0) >= 0 &&
           !parameters.has("pad_mode");
  }

  explicit DirectConvolution(const cv::dnn::LayerParams& parameters)
      : Layer(parameters), stride_(uniform(parameters, "stride", 1)), pad_(uniform(parameters, "pad", 0)) {}

  bool setActivation(const cv::Ptr<cv::dnn::ActivationLayer>& activation) override {
    const auto relu = activation.dynamicCast<cv::dnn::ReLULayer>();
    const bool fuses = relu && relu->negativeSlope == 0;
    if (fuses || !activation) floor_ = fuses ? 0 : -FLT_MAX;
    return fuses;
  }

  bool getMemoryShapes(const std::vector<cv::dnn::MatShape>& inputs, int /*required_outputs*/,
                       std::vector<cv::dnn::MatShape>& outputs,
                       std::vector<cv::dnn::MatShape>& /*internals*/) const override {
    const cv::MatSize& kernel = blobs[0].size;
    CV_Assert(inputs.size() == 1 && inputs[0].size() == 4 && inputs[0][0] == 1 && inputs[0][1] == kernel[1]);
    const auto side = [&](int axis) {
      const int room = inputs[0][axis] + 2 * pad_ - kernel[axis];
      CV_Assert(room >= 0);
      return room / stride_ + 1;
    };
    outputs = {{1, kernel[0], side(2), side(3)}};
    return false;
  }

  void finalize(cv::InputArrayOfArrays inputs, cv::OutputArrayOfArrays outputs) override {
    const cv::Mat input = inputs.getMat(0);
    const cv::Mat output = outputs.getMat(0);
    const cv::MatSize& kernel = blobs[0].size;
    const cv::Size plane(input.size[3] + 2 * pad_, input.size[2] + 2 * pad_);
    taps_.clear();
    for (int channel = 0; channel < kernel[1]; ++channel) {
      for (int at = 0; at < kernel[2] * kernel[3]; ++at) {
        taps_.push_back(channel * plane.area() + at / kernel[3] * plane.width + at % kernel[3]);
      }
    }
    pixels_.clear();
    for (int y = 0; y < output.size[2]; ++y) {
      for (int x = 0; x < output.size[3]; ++x) pixels_.push_back((y * plane.width + x) * stride_);
    }
    if (!weights_.empty()) return;
    const auto rows = static_cast<int>(taps_.size());
    // Idle lanes cost less than another pass for the channels that are left over.
    const int lanes = cv::checkHardwareSupport(CV_CPU_AVX_512F) ? kWide : kNarrow;
    weights_ = cv::Mat1f::zeros(rows + 1, (kernel[0] + lanes - 1) / lanes * lanes);
    cv::transpose(cv::Mat(kernel[0], rows, CV_32F, blobs[0].data), weights_(cv::Rect(0, 0, kernel[0], rows)));
    std::copy_n(blobs[1].ptr<float>(), kernel[0], weights_[rows]);
  }

  void forward(cv::InputArrayOfArrays inputs, cv::OutputArrayOfArrays outputs,
               cv::OutputArrayOfArrays /*internals*/) override {
    const cv::Mat input = inputs.getMat(0);
    cv::Mat output = outputs.getMat(0);
    const Job job{padded(input, pad_), taps_, pixels_, weights_, floor_, output.size[1], output.ptr<float>()};
    for (int channel = 0; channel < job.channels;) channel += convolve_block(job, channel);
  }

 private:
  int stride_;
  int pad_;
  float floor_ = -FLT_MAX;
  cv::Mat1f weights_;
  std::vector<int> taps_;
  std::vector<int> pixels_;
};

// OpenCV has one table of layers for the whole process, so the choice is made for each thread.
thread_local bool wants_direct = false;

cv::Ptr<cv::dnn::Layer> make_convolution(cv::dnn::LayerParams& parameters) {
  if (wants_direct && DirectConvolution::suits(parameters)) return cv::makePtr<DirectConvolution>(parameters);
  return cv::dnn::ConvolutionLayer::create(parameters);
}

// Keeps our layer in that table only while one of our networks is loading.
class Registration {
 public:
  Registration() {
    const std::scoped_lock lock(mutex_);
    if (loads_++ == 0) cv::dnn::LayerFactory::registerLayer("Convolution", make_convolution);
    wants_direct = has_direct_convolutions();
  }
  Registration(const Registration&) = delete;
  Registration& operator=(const Registration&) = delete;
  ~Registration() {
    const std::scoped_lock lock(mutex_);
    if (--loads_ == 0) cv::dnn::LayerFactory::unregisterLayer("Convolution");
    wants_direct = false;
  }

 private:
  static inline std::mutex mutex_;
  static inline int loads_ = 0;
};

}  // namespace

bool has_direct_convolutions() {
  return cv::checkHardwareSupport(CV_CPU_AVX2) && cv::checkHardwareSupport(CV_CPU_FMA3);
}

cv::dnn::Net read_with_direct_convolutions(std::string_view onnx) {
  const Registration registration;
  cv::dnn::Net net = cv::dnn::readNetFromONNX(onnx.data(), onnx.size());
  // Layers are otherwise made on first use.
  for (const std::string& name : net.getLayerNames()) net.getLayer(net.getLayerId(name));
  return net;
}

#else

bool has_direct_convolutions() {
  return false;
}

cv::dnn::Net read_with_direct_convolutions(std::string_view onnx) {
  return cv::dnn::readNetFromONNX(onnx.data(), onnx.size());
}

#endif

}  // namespace sudokusnap
