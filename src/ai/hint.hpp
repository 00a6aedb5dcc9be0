#pragma once

#include "ai/search/hint.hpp"
