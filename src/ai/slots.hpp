#pragma once

#include "ai/tactician/slots.hpp"
